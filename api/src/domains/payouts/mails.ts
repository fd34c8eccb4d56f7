import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../kernel';

const example = {
  guid: 'example',
  reference: 'B000123',
  topic: 'Appearances',
  buyer: 'The Corner Bistro',
  player: 'Sam Reed',
  amount: '£625',
};
const aboutBooking = {
  kind: 'service',
  action: { label: 'Open the booking', path: paths.enquiry('{{ guid }}') },
  example,
} as const;
const aboutPayout = { ...aboutBooking, action: { label: 'See your payouts', path: paths.payouts } };

export const paymentDueMail = defineMail({
  id: 'card-payment-due',
  name: 'Card payment due',
  kind: 'service',
  sentWhen: "A booking's card payment falls due, and while it is overdue.",
  subject: '{{ amount }} is {{ state }} for your booking with {{ player }}',
  heading: 'Please pay {{ amount }}',
  paragraphs: [
    '{{ topic }} with {{ player }}, booking {{ reference }}. Payment was due on {{ due }}.',
    'You can forward this email to whoever pays. The link needs no account, and has the invoice.',
  ],
  action: { label: 'Pay by card', path: paths.payLink('{{ key }}') },
  example: { ...example, state: 'due', due: '01/06/2027', key: 'example' },
});

export const unpaidMail = defineMail({
  id: 'booking-unpaid',
  ...aboutBooking,
  name: 'Booking unpaid',
  sentWhen: "A booking's card payment becomes overdue.",
  subject: '{{ buyer }} has not paid {{ amount }}',
  heading: 'A booking has not been paid for',
  paragraphs: [
    '{{ buyer }} still owes {{ amount }} for {{ topic }}, booking {{ reference }}. We have reminded them.',
    '{{ next }}',
  ],
  example: { ...example, next: 'You can wait, or cancel the booking at no cost to you.' },
});

export const paidMail = defineMail({
  id: 'card-payment-received',
  ...aboutBooking,
  name: 'Card payment received',
  sentWhen: 'A booking is paid for by card.',
  subject: 'Payment of {{ amount }} received',
  heading: 'Thank you for your payment',
  paragraphs: [
    'We have received {{ amount }} for {{ topic }} with {{ player }}, booking {{ reference }}.',
  ],
});

export const securedMail = defineMail({
  id: 'booking-paid',
  ...aboutBooking,
  name: 'Booking paid',
  sentWhen: "A player's booking has been paid for in full.",
  subject: '{{ buyer }} has paid',
  heading: 'Your booking is paid for',
  paragraphs: [
    '{{ buyer }} has paid for {{ topic }}, booking {{ reference }}. Your part is sent to you once the booking is completed.',
  ],
});

export const refundMail = defineMail({
  id: 'card-refund',
  ...aboutBooking,
  name: 'Card refund',
  sentWhen: 'A card payment for a booking is refunded, in whole or in part.',
  subject: '{{ amount }} has been refunded',
  heading: 'Your refund is on its way',
  paragraphs: [
    '{{ amount }} for {{ topic }} with {{ player }}, booking {{ reference }}, is going back to the card that paid. Banks take 5 to 10 working days to show it.',
  ],
});

export const paidOutMail = defineMail({
  id: 'paid-out',
  ...aboutPayout,
  name: 'Paid out',
  sentWhen: "A player or a club is sent their part of a booking's payment.",
  subject: 'You have been paid {{ amount }}',
  heading: '{{ amount }} is on its way',
  paragraphs: [
    'It is your part of booking {{ reference }}: {{ player }}, {{ topic }}. Stripe has it now, and passes it on to your bank.',
  ],
});

export const reversalMail = defineMail({
  id: 'payout-reversed',
  ...aboutPayout,
  name: 'Payout reversed',
  sentWhen: 'Money is taken back from a player or a club, as after a chargeback.',
  subject: '{{ amount }} has been taken back',
  heading: 'A payout has been reversed',
  paragraphs: [
    '{{ amount }} for booking {{ reference }} ({{ player }}, {{ topic }}) has been taken from your Stripe balance. This happens when a payment goes back to the buyer. Support can tell you more.',
  ],
});

export const shareWaitingMail = defineMail({
  id: 'share-waiting',
  ...aboutPayout,
  name: 'Share waiting',
  sentWhen: 'A club earns a share of a card payment, and has not set up payouts.',
  subject: 'Set up payouts to receive {{ amount }}',
  heading: 'Your club has earned {{ amount }}',
  paragraphs: [
    "It is your share of {{ player }}'s booking {{ reference }}, which is paid by card. It is kept for you until you have set up payouts.",
  ],
  action: { label: 'Set up payouts', path: paths.payouts },
});
