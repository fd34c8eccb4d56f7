import { getConfiguration } from '@touchline/shared/api';
import * as z from 'zod';
import {
  newPassword,
  passwordConfirmation,
  PASSWORDS_MUST_MATCH,
} from '../contracts/fields/password';

export function newPasswordSchema(tooShort: { password?: string; confirmPassword?: string } = {}) {
  const { minimumPasswordLength } = getConfiguration();
  return z
    .object({
      password: newPassword(minimumPasswordLength, tooShort.password),
      confirmPassword: passwordConfirmation(minimumPasswordLength, tooShort.confirmPassword),
    })
    .refine(({ password, confirmPassword }) => password === confirmPassword, {
      path: ['confirmPassword'],
      error: PASSWORDS_MUST_MATCH,
    });
}
