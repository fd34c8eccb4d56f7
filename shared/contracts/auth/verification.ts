import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import { emailAddress } from '../fields/email';

const NO_CODE = 'Please enter the verification code';

/** The number of digits in an emailed code. */
export const CODE_LENGTH = 6;
/** The refusals after which the widget offers to send another code. */
export const CODE_REFUSALS = {
  invalid: 'Invalid or expired verification code.',
  tooManyTries: 'Too many failed attempts. Please request a new verification code.',
} as const;
/** What is said of a signup whose address has not been verified. */
export const EMAIL_NOT_VERIFIED = 'Please verify your email address.';

/** The address that a code is sent to. */
export const addressToVerify = emailAddress('Please enter an email address');

/** An emailed code, without the spaces or dashes that come with pasting it. */
export const verificationCode = z
  .string(NO_CODE)
  .overwrite((typed) => typed.replace(/[\s-]/g, ''))
  .min(1, NO_CODE)
  .max(MAX_FIELD_LENGTH);
