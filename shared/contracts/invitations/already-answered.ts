import type { InvitationStatus } from '../enumerations';

/** What is said of an invitation that is no longer pending. */
export const alreadyAnswered = (status: InvitationStatus) =>
  `This invitation has already been ${status.toLowerCase()}.`;
