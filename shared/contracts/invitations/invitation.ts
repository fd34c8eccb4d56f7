import * as z from 'zod';
import { InvitationStatus, UserRole } from '../enumerations';

const common = z.object({
  guid: z.guid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  message: z.string().nullable(),
  userRole: z.enum(UserRole),
  canChangeEmailAddress: z.boolean(),
  /** Expired as soon as a pending invitation's date has passed, by the server's clock. */
  userInvitationStatus: z.enum(InvitationStatus),
  expiryDate: z.iso.datetime(),
  accountName: z.string(),
  /** Null once the sender's account has been deleted. */
  invitedByUserFullName: z.string().nullable(),
  invitedByUserEmail: z.string().nullable(),
});

/** An invitation as an Administrator sees it. Its key is only ever in the email. */
export const invitation = common.extend({
  id: z.int(),
  acceptedEmailAddress: z.string().nullable(),
  responseMessage: z.string().nullable(),
});
export type Invitation = z.output<typeof invitation>;

/** An invitation as the holder of its link sees it. */
export const receivedInvitation = common.extend({
  /** The invited address already has an account, and so accepts by signing in. */
  hasAccount: z.boolean(),
});
export type ReceivedInvitation = z.output<typeof receivedInvitation>;
