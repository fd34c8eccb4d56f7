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
  contactUrl: z.string(),
  termsUrl: z.string(),
  privacyPolicyUrl: z.string(),
  userInvitationExpiryLengthInDays: z.number(),
  mediaServerBaseUrl: z.string(),
  mediaServerClientKey: z.string(),
  googleClientId: z.string().nullable(),
  googleTagManagerId: z.string().nullable(),
  sessionRecordingAppId: z.string().nullable(),
});

export const configurationCalls = {
  'GET /configuration': {
    summary: 'The settings that a browser needs',
    input: z.object({}),
    output: configuration,
  },
} satisfies Contracts;
