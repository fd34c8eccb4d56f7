import * as z from 'zod';
import { emailAddress } from '../fields/email';
import { requiredLine } from '../fields/name';
import { userRole } from '../users/member-details';

const MAX_MESSAGE_LENGTH = 2000;

/** A note that goes with an invitation, or with the answer to one. It keeps its line breaks. */
export const invitationMessage = z
  .string()
  .overwrite((text) => text.replace(/[^\P{Cc}\n\t]/gu, '').trim())
  .max(MAX_MESSAGE_LENGTH, `A message can have at most ${MAX_MESSAGE_LENGTH} characters`)
  .nullish();

/** The invite and resend form. */
export const invitationDetails = z.object({
  firstName: requiredLine('First name is required'),
  lastName: requiredLine('Last name is required'),
  email: emailAddress('Email is required', 'Invalid email format'),
  message: invitationMessage,
  userRole,
  canChangeEmailAddress: z.boolean().default(false),
});
