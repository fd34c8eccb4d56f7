import { getConfiguration } from '@touchline/shared/api';
import { clsx } from 'clsx';
import { Check, Circle, Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { passwordChecklist } from '../contracts/fields/password';
import { IconButton, VisuallyHidden } from '../ui';
import { TextField, type TextFieldProps } from './fields';
import styles from './password-fields.module.css';

export function PasswordField(props: TextFieldProps) {
  const [isShown, setIsShown] = useState(false);
  return (
    <TextField
      autoComplete="current-password"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
      type={isShown ? 'text' : 'password'}
      after={
        <IconButton
          icon={isShown ? EyeOff : Eye}
          label={isShown ? 'Hide characters' : 'Show characters'}
          onClick={() => setIsShown(!isShown)}
        />
      }
    />
  );
}

function Checklist() {
  const [password = '', confirmation] = useWatch<
    Partial<Record<string, string>>,
    ['password', 'confirmPassword']
  >({ name: ['password', 'confirmPassword'] });
  const lines = [
    ...passwordChecklist(password, getConfiguration().minimumPasswordLength),
    { label: 'Passwords match', isMet: password !== '' && password === confirmation },
  ];
  return (
    <ul aria-label="Checklist" aria-live="polite" className={styles.checklist}>
      {lines.map(({ label, isMet }) => (
        <li key={label} aria-atomic className={clsx(isMet && styles.met)}>
          {isMet ? <Check size={16} strokeWidth={3} /> : <Circle size={16} />}
          {label}
          <VisuallyHidden>{isMet ? ': yes' : ': no'}</VisuallyHidden>
        </li>
      ))}
    </ul>
  );
}

export function NewPasswordFields() {
  return (
    <>
      <PasswordField name="password" label="Password" autoComplete="new-password" />
      <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
      <Checklist />
    </>
  );
}
