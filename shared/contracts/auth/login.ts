import * as z from 'zod';
import { MAX_FIELD_LENGTH, MIN_LOGIN_EMAIL_LENGTH } from '../constants';

const NO_EMAIL = 'Please enter your email address';
const NO_PASSWORD = 'Please enter your password';

/** The login form. */
export const login = z.object({
  email: z
    .string(NO_EMAIL)
    .trim()
    .toLowerCase()
    .min(MIN_LOGIN_EMAIL_LENGTH, NO_EMAIL)
    .max(MAX_FIELD_LENGTH),
  password: z.string(NO_PASSWORD).min(1, NO_PASSWORD).max(MAX_FIELD_LENGTH),
});

/** Login's only Warning, after which the form can offer to send the activation link again. */
export const ACCOUNT_NOT_ACTIVATED =
  'Your account has not been activated yet. Please use the link that we emailed to you.';
