import type { ReceivedInvitation } from '@touchline/shared/contracts/invitations/invitation';

/** What each way of answering an invitation needs. */
export interface AnswerProps {
  invitation: ReceivedInvitation;
  userInvitationKey: string;
}
