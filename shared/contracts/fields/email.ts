import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';

const INVALID = 'Please enter a valid email address';

/** An email address, trimmed and in lower case, with a form's own wording. */
export function emailAddress(required = 'Please enter your email address', invalid = INVALID) {
  return z
    .string(required)
    .trim()
    .toLowerCase()
    .min(1, { error: required, abort: true })
    .max(MAX_FIELD_LENGTH, { error: invalid, abort: true })
    .regex(z.regexes.email, invalid);
}

/** An email address, with the usual wording. */
export const email = emailAddress();
