import { TenantType } from '@touchline/shared/contracts';
import { clubSignup, companySignup, playerSignup } from '@touchline/shared/contracts/auth/signup';
import { EMAIL_NOT_VERIFIED } from '@touchline/shared/contracts/auth/verification';
import { adultDateOfBirth } from '@touchline/shared/contracts/fields/date-of-birth';
import { handle, HANDLE_NOT_AVAILABLE } from '@touchline/shared/contracts/fields/handle';
import { newPasswordSchema } from '@touchline/shared/forms';
import type { FieldValues } from 'react-hook-form';
import * as z from 'zod';

export type SignupDetails = z.output<
  typeof playerSignup | typeof clubSignup | typeof companySignup
>;
export type SignupType = SignupDetails['tenantAccountType'];
/** Someone who signs up with Google gives no address or password. */
export type SignupValues = SignupDetails & {
  email?: string;
  password?: string;
  confirmPassword?: string;
};

interface Progress {
  usingEmail: boolean;
  verifiedEmail: string | null;
  isHandleTaken: (handle: string) => boolean;
}

export function signupSchema(
  type: SignupType,
  { usingEmail, verifiedEmail, isHandleTaken }: Progress,
): z.ZodType<SignupValues, FieldValues> {
  const checked = {
    dateOfBirth: adultDateOfBirth,
    handle: handle.refine((value) => !isHandleTaken(value), HANDLE_NOT_AVAILABLE),
  };
  const details = {
    [TenantType.Individual]: playerSignup.extend(checked),
    [TenantType.Club]: clubSignup.extend(checked),
    [TenantType.Company]: companySignup,
  }[type];
  if (!usingEmail) return details;

  const email = z
    .string()
    .trim()
    .toLowerCase()
    .refine((value) => value === verifiedEmail, EMAIL_NOT_VERIFIED);
  return details.and(z.object({ email })).and(newPasswordSchema());
}
