import type { PayoutAccount } from '@touchline/shared/contracts/payout-accounts/payout-account';
import type { Tone } from '@touchline/shared/ui';

interface Description {
  label: string;
  tone: Tone;
  text: string;
  /** The button that opens Stripe's form, if there is anything to do there. */
  action?: string;
}

const HOW_IT_WORKS = {
  player:
    'Businesses pay by card before the day. The money is held until the booking is completed, and then your part goes to your bank.',
  club: 'When a booking that was paid by card is completed, your share goes straight to your bank.',
};

const OFF = 'This site is not taking card payments for new bookings, so businesses pay directly.';

/** An account's state as a badge, a sentence and the next step. */
export function describeState(account: PayoutAccount, payee: 'player' | 'club'): Description {
  const { state, isOffered, missing } = account;
  const meanwhile = payee === 'player' ? ' New bookings are paid to you directly.' : '';

  switch (state) {
    case 'not-started':
      return isOffered
        ? { label: 'Not set up', tone: 'none', text: HOW_IT_WORKS[payee], action: 'Set up payouts' }
        : { label: 'Not offered', tone: 'none', text: OFF };
    case 'unfinished':
      return {
        label: 'Unfinished',
        tone: 'warning',
        text: 'Stripe has kept what you entered, so you can carry on where you left off.',
        action: 'Continue setting up',
      };
    case 'verifying':
      return {
        label: 'Being checked',
        tone: 'info',
        text: `Stripe is checking your details, and we will email you when it has finished.${meanwhile}`,
      };
    case 'ready':
      return {
        label: 'Ready',
        tone: 'success',
        text: isOffered ? HOW_IT_WORKS[payee] : OFF,
        action: missing.length > 0 ? 'Give the details' : undefined,
      };
    case 'restricted':
      return {
        label: 'Restricted',
        tone: 'danger',
        text: `Stripe cannot pay you for now. What is due to you by card is held until it can.${meanwhile}`,
        action: 'Give the details',
      };
    case 'rejected':
      return {
        label: 'Turned down',
        tone: 'danger',
        text: `Stripe will not pay this account. Contact support about any money that is held for you.${meanwhile}`,
      };
  }
}
