import * as z from 'zod';
import type { Contracts } from '../contract';

const configuration = z.object({
  siteName: z.string(),
  apiBaseUrl: z.string(),
  appClientVersion: z.string(),
  minimumPasswordLength: z.int(),
  defaultFromEmailAddress: z.string(),
  supportUrl: z.string(),
  supportEmailAddress: z.string(),
  /** The legal name, address and numbers of whoever runs the site, once they are set. */
  operatorDetails: z.string().optional(),
  contactUrl: z.string(),
  termsUrl: z.string(),
  privacyPolicyUrl: z.string(),
  userInvitationExpiryLengthInDays: z.number(),
  mediaServerBaseUrl: z.string(),
  mediaServerClientKey: z.string(),
  /** Null when Google sign-in is off. `POST /auth/startGoogleSignIn` gives the address to open. */
  googleClientId: z.string().nullable(),
  /** Null when the bot check is off. */
  reCaptchaSiteKey: z.string().nullable(),
  reCaptchaScriptUrl: z.string().nullable(),
  googleTagManagerId: z.string().nullable(),
  sessionRecordingAppId: z.string().nullable(),
  tagManagerScriptUrl: z.string(),
  sessionRecordingScriptUrl: z.string(),
  privacyPolicyVersion: z.int(),
  marketingFigures: z.record(
    z.enum(['market', 'attendance', 'followers', 'time', 'network']),
    z.string(),
  ),
  /** How many businesses the clubs page says that a squad reaches. */
  clubNetworkFigure: z.string().optional(),
  /** Where those figures come from, once a host has said. */
  figureSources: z.string().optional(),
  /** The settings that the legal texts and the support page state. */
  bookingRules: z
    .object({
      takesCards: z.boolean(),
      requestDays: z.int(),
      freeCancellationDays: z.int(),
      lateCancellationPercent: z.int(),
      confirmationDays: z.int(),
      paymentDueDays: z.int(),
      cardDueDays: z.int(),
      cardOverdueDays: z.int(),
      siteFeePercent: z.int(),
      invoiceYears: z.int(),
    })
    .optional(),
});

export const configurationCalls = {
  'GET /configuration': {
    summary: 'The settings that a browser needs',
    input: z.object({}),
    output: configuration,
  },
  'GET /health': {
    summary: 'Whether the site is ready to serve. It answers 503 if not',
    input: z.object({}),
    output: z.object({ ready: z.boolean() }),
  },
} satisfies Contracts;
