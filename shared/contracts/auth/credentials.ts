import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';

const MAX_TOKEN_LENGTH = 16_384;

/** What every sign-in answers with. The refresh token travels in a cookie. */
export const signedIn = z.object({ jwtToken: z.string() });

/** The secret in an emailed link. */
export const linkKey = z.string().trim().min(1).max(MAX_FIELD_LENGTH);

/** A bot-check token. The server demands one only when the check is configured. */
export const reCaptchaToken = z.string().max(MAX_TOKEN_LENGTH).nullish();

/** What Google puts in the address of the page that it returns to. */
export const authCodeResponse = z.object({
  code: z.string().min(1).max(MAX_TOKEN_LENGTH),
  state: z.string().min(1).max(MAX_FIELD_LENGTH),
});
export type AuthCodeResponse = z.output<typeof authCodeResponse>;
