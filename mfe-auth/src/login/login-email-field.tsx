import { MAX_FIELD_LENGTH } from '@touchline/shared/contracts';
import { TextField } from '@touchline/shared/forms';

/** The address outlives each form, so that changing method does not mean typing it again. */
export interface LoginEmail {
  email: string;
  onEmailChange: (email: string) => void;
}

export function LoginEmailField({ onEmailChange }: Pick<LoginEmail, 'onEmailChange'>) {
  return (
    <TextField
      name="email"
      label="Email Address"
      type="email"
      autoComplete="username"
      maxLength={MAX_FIELD_LENGTH}
      autoFocus
      onInput={({ currentTarget }) => onEmailChange(currentTarget.value)}
    />
  );
}
