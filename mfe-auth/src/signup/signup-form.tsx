import { EMAIL_NOT_VERIFIED } from '@touchline/shared/contracts/auth/verification';
import {
  AgreementFields,
  Form,
  GoogleButton,
  NewPasswordFields,
  useZodForm,
} from '@touchline/shared/forms';
import { useSearchParams } from '@touchline/shared/router';
import { Button, RadioCards } from '@touchline/shared/ui';
import { useState } from 'react';
import { EmailVerification } from '../verification/email-verification';
import { DetailFields } from './detail-fields';
import { useIsHandleTaken } from './handle-field';
import { signupSchema, type SignupType } from './signup-schema';
import type { useSignup } from './use-signup';

const METHODS = [
  { value: 'email', label: 'Email' },
  { value: 'google', label: 'Google' },
];

interface SignupFormProps {
  type: SignupType;
  signup: ReturnType<typeof useSignup>;
}

export function SignupForm({ type, signup: { google, isPending, submit } }: SignupFormProps) {
  const [query] = useSearchParams();
  const [method, setMethod] = useState(google.draft ? 'google' : 'email');
  const [verifiedEmail, setVerifiedEmail] = useState<string | null>(null);
  const isHandleTaken = useIsHandleTaken();
  const usingEmail = method === 'email';

  const form = useZodForm(signupSchema(type, { usingEmail, verifiedEmail, isHandleTaken }), {
    tenantAccountType: type,
    firstName: query.get('firstName') ?? '',
    lastName: query.get('lastName') ?? '',
    email: query.get('email') ?? '',
    ...google.draft,
  });

  // A verification lapses in time, and the form must then let it be done again.
  function reopenVerification({ message }: Error) {
    if (message.includes(EMAIL_NOT_VERIFIED)) setVerifiedEmail(null);
  }

  return (
    <Form form={form} onSubmit={(values) => submit(values, reopenVerification)}>
      {google.isOffered && (
        <RadioCards
          label="Sign up with"
          options={METHODS}
          min={130}
          value={method}
          onChange={setMethod}
        />
      )}
      <DetailFields type={type} />
      {usingEmail && (
        <>
          <EmailVerification verifiedEmail={verifiedEmail} onVerified={setVerifiedEmail} />
          <NewPasswordFields />
        </>
      )}
      <AgreementFields />
      {usingEmail ? (
        <Button type="submit" busy={isPending} busyText="Signing up...">
          Sign Up
        </Button>
      ) : (
        <GoogleButton type="submit" busy={isPending}>
          Sign up with Google
        </GoogleButton>
      )}
    </Form>
  );
}
