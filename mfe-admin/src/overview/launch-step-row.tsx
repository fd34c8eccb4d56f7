import { useAction } from '@touchline/shared/api';
import { REQUEST_FAILED } from '@touchline/shared/contracts';
import type { LaunchStep } from '@touchline/shared/contracts/launch/calls';
import { Alert, ButtonLink, Checkbox, errorAlert, Text } from '@touchline/shared/ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './launch-checklist.module.css';

export function LaunchStepRow({ step, children }: { step: LaunchStep; children: ReactNode }) {
  const { id, title, isDone, notes, link, declaration } = step;
  const declare = useAction('POST /launch/declare');
  const failure = errorAlert(declare.error, REQUEST_FAILED);
  const Mark = isDone ? CircleCheck : Circle;

  return (
    <li className={styles.step} data-done={isDone || undefined}>
      <Mark size={22} role="img" aria-label={isDone ? 'Done' : 'To do'} className={styles.mark} />
      <div className={styles.words}>
        <h3 className={styles.title}>{title}</h3>
        {notes.map((note, index) => (
          <Text key={index} muted small>
            {note}
          </Text>
        ))}
        {declaration && (
          <Checkbox
            label={declaration.label}
            checked={declare.isPending ? declare.variables.isMade : declaration.isMade}
            onChange={({ target }) => declare.mutate({ id, isMade: target.checked })}
          />
        )}
        {failure && <Alert {...failure} />}
      </div>
      {link && !isDone && (
        <ButtonLink to={link.path} variant="secondary" size="small">
          {link.label}
        </ButtonLink>
      )}
      {children}
    </li>
  );
}
