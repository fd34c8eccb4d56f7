import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../../kernel';

const path = paths.payouts;

export const readyMail = defineMail({
  id: 'payouts-ready',
  name: 'Payouts ready',
  kind: 'service',
  sentWhen: 'Stripe accepts the details of a player or club.',
  subject: 'Your payouts are set up',
  heading: 'You can now be paid by card',
  paragraphs: [
    'Stripe has accepted your details. When a booking that was paid by card is completed, your part goes to your bank account.',
  ],
  action: { label: 'See your payouts', path },
  example: {},
});

export const detailsNeededMail = defineMail({
  id: 'payouts-details-needed',
  name: 'Payouts need details',
  kind: 'service',
  sentWhen: 'Stripe asks for more details from a player or club who can still be paid.',
  subject: 'Stripe needs more details for your payouts',
  heading: 'Stripe needs more details',
  paragraphs: [
    'Please give Stripe the following {{ when }}, so that your money keeps reaching your bank: {{ missing }}.',
  ],
  action: { label: 'Give the details', path },
  example: { when: 'by 01/03/2027', missing: 'Proof of address' },
});

export const stoppedMail = defineMail({
  id: 'payouts-stopped',
  name: 'Payouts stopped',
  kind: 'service',
  sentWhen: 'Stripe restricts, rejects or closes the account of a player or club.',
  subject: 'Stripe has stopped your payouts',
  heading: 'Your payouts have stopped',
  paragraphs: [
    'Stripe cannot pay your account at the moment. Money that is due to you by card is held until it can.',
  ],
  action: { label: 'See what to do', path },
  example: {},
});
