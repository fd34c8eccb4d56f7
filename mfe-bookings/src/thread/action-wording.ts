import type { Action } from '@touchline/shared/contracts/bookings/transitions';

export interface Wording {
  button: string;
  title: string;
  explanation: string;
  confirm: string;
  look: 'primary' | 'secondary' | 'quiet';
}

const wording = (
  look: Wording['look'],
  button: string,
  confirm: string,
  title: string,
  explanation: string,
): Wording => ({ look, button, confirm, title, explanation });

/** The wording of each action. The server decides which are available. */
export const ACTION_WORDING: Partial<Record<Action, Wording>> = {
  accept: wording(
    'primary',
    'Accept',
    'Confirm Booking',
    'Accept these terms?',
    "This makes the booking, and you will see each other's contact details.",
  ),
  counter: wording(
    'secondary',
    'Counter-offer',
    'Send Offer',
    'Make a counter-offer',
    'Change the fee, the time, the place or the work.',
  ),
  decline: wording(
    'quiet',
    'Decline',
    'Yes, Decline',
    'Decline this enquiry?',
    'It cannot be reopened.',
  ),
  withdraw: wording(
    'quiet',
    'Withdraw',
    'Yes, Withdraw',
    'Withdraw this enquiry?',
    'It cannot be reopened.',
  ),
  acceptChange: wording(
    'primary',
    'Accept Change',
    'Confirm Change',
    'Accept the new terms?',
    'They replace those that you agreed.',
  ),
  dropChange: wording(
    'secondary',
    'Keep Agreed Terms',
    'Yes, Keep Them',
    'Keep the agreed terms?',
    'The proposed change is dropped.',
  ),
  proposeChange: wording(
    'secondary',
    'Propose a Change',
    'Send Proposal',
    'Propose a change',
    'The agreed terms stand until it is accepted.',
  ),
  complete: wording(
    'primary',
    'Confirm It Took Place',
    'Yes, Complete',
    'Complete this booking?',
    'The player is owed the fee, and you can both leave a review.',
  ),
  dispute: wording(
    'secondary',
    'Report a Problem',
    'Send Report',
    'Report a problem',
    'Support will read this thread, then decide how much of the fee is owed.',
  ),
  cancel: wording(
    'quiet',
    'Cancel Booking',
    'Yes, Cancel Booking',
    'Cancel this booking?',
    'The other side is told at once, with your reason.',
  ),
};
