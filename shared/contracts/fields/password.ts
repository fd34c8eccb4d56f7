import * as z from 'zod';
import { PASSWORD_LENGTH } from '../constants';

/** What is said of a password that fails the checklist. */
export const INVALID_PASSWORD = 'Please enter a valid password.';
/** What is said when the two copies of a password differ. */
export const PASSWORDS_MUST_MATCH = 'Passwords must match';

/** The password policy, as the lines of a checklist. */
export function passwordChecklist(password: string, minLength: number) {
  return [
    { label: `At least ${minLength} characters`, isMet: password.length >= minLength },
    { label: 'A special character', isMet: /[^\p{L}\p{N}]/u.test(password) },
    { label: 'A number', isMet: /\p{N}/u.test(password) },
    { label: 'A capital letter', isMet: /\p{Lu}/u.test(password) },
  ];
}

/** A new password, under the site's configured minimum length. */
export function newPassword(
  minLength: number,
  tooShort = `Please enter a password (at least ${minLength} characters)`,
) {
  return z
    .string(tooShort)
    .min(minLength, { error: tooShort, abort: true })
    .max(PASSWORD_LENGTH.max, `A password can have at most ${PASSWORD_LENGTH.max} characters`)
    .refine(
      (password) => passwordChecklist(password, minLength).every(({ isMet }) => isMet),
      INVALID_PASSWORD,
    );
}

/** The second copy of a new password. The form compares the two. */
export function passwordConfirmation(
  minLength: number,
  tooShort = `Please confirm password (at least ${minLength} characters)`,
) {
  return z.string(tooShort).min(minLength, tooShort);
}
