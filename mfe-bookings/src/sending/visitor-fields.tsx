import { MINIMUM_AGE } from '@touchline/shared/contracts';
import { CODE_LENGTH } from '@touchline/shared/contracts/auth/verification';
import {
  AgreementFields,
  CheckboxField,
  FieldRow,
  loadBotCheck,
  TextField,
  useField,
} from '@touchline/shared/forms';
import { Cluster, TextButton } from '@touchline/shared/ui';
import { useEffect, useState } from 'react';

export function VisitorFields() {
  useEffect(loadBotCheck, []);
  return (
    <>
      <FieldRow>
        <TextField name="firstName" label="First Name" autoComplete="given-name" />
        <TextField name="lastName" label="Last Name" autoComplete="family-name" />
      </FieldRow>
      <TextField name="companyName" label="Company Name" autoComplete="organization" optional />
      <TextField name="email" label="Email Address" type="email" autoComplete="email" />
      <div>
        <AgreementFields />
        <CheckboxField name="isAdult" label={`I am ${MINIMUM_AGE} or over`} />
      </div>
    </>
  );
}

export function CodeFields({
  onResend,
  onChangeEmail,
}: Record<'onResend' | 'onChangeEmail', () => void>) {
  const email = useField('email').value ?? '';
  const [isResent, setResent] = useState(false);
  return (
    <>
      <TextField
        name="code"
        label="Verification Code"
        hint={`We have sent ${isResent ? 'another' : 'a'} ${CODE_LENGTH}-digit code to ${email}. No player hears from you until you enter it.`}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
      />
      <Cluster gap={24}>
        <TextButton
          onClick={() => {
            setResent(true);
            onResend();
          }}
        >
          Re-send code
        </TextButton>
        <TextButton onClick={onChangeEmail}>Change details</TextButton>
      </Cluster>
    </>
  );
}
