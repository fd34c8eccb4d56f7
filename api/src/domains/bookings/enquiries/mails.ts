import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../../kernel';

const booking = {
  guid: 'example',
  topic: 'Appearances',
  other: 'The Corner Bistro',
  terms: [
    'When: Sat 12 June 2027, 19:00 to 21:00 (2 hours)',
    'Where: Leeds',
    'Fee: £600',
    'Travel costs: None',
  ],
};

const TERMS = booking.terms.map((_, line) => `{{ terms[${line}] }}`);
const action = { label: 'Open the enquiry', path: paths.enquiry('{{ guid }}') };
const footnote = 'No password? Choose "Email me a code" when you log in.';

export const stepMail = defineMail({
  id: 'enquiry-update',
  name: 'Enquiry update',
  kind: 'service',
  sentWhen: 'An enquiry is sent, answered or changed.',
  subject: '{{ step }}: {{ topic }}',
  heading: '{{ step }}',
  paragraphs: ['{{ topic }}, with {{ other }}.', ...TERMS, '{{ next }}'],
  quote: '{{ text }}',
  action,
  footnote,
  example: {
    ...booking,
    step: 'The Corner Bistro sent an enquiry',
    text: 'Would you open our new terrace?',
    next: 'It is your turn to answer.',
  },
});

export const answerReminderMail = defineMail({
  id: 'answer-reminder',
  name: 'Answer reminder',
  kind: 'service',
  sentWhen: 'An offer is about to expire unanswered.',
  subject: '{{ other }} is waiting for your answer',
  heading: 'An offer is about to expire',
  paragraphs: [
    '{{ topic }}, with {{ other }}. It expires on {{ due }} unless you answer.',
    ...TERMS,
  ],
  action,
  footnote,
  example: { ...booking, due: '01/06/2027 09:30' },
});

export const timeTakenMail = defineMail({
  id: 'time-taken',
  name: 'Time taken',
  kind: 'service',
  sentWhen: 'A player is booked for a time that another business is still asking about.',
  subject: '{{ other }} is no longer free at that time',
  heading: 'That time has been taken',
  paragraphs: [
    '{{ topic }}, with {{ other }}. They now have another booking then, so these terms cannot be accepted.',
    ...TERMS,
    'You can agree another time with them, or ask someone else.',
  ],
  action,
  footnote,
  example: { ...booking, other: 'Sam Reed' },
});

export const startReminderMail = defineMail({
  id: 'booking-reminder',
  name: 'Booking reminder',
  kind: 'service',
  sentWhen: 'A booking is about to start.',
  subject: 'Coming up: {{ topic }} with {{ other }}',
  heading: 'Your booking is coming up',
  paragraphs: ['{{ topic }}, with {{ other }}.', ...TERMS],
  action,
  footnote,
  example: booking,
});

export const confirmReminderMail = defineMail({
  id: 'confirmation-reminder',
  name: 'Confirmation reminder',
  kind: 'service',
  sentWhen: 'A booking has ended, and the business has yet to confirm it.',
  subject: 'How did it go with {{ other }}?',
  heading: 'Please confirm your booking took place',
  paragraphs: [
    '{{ topic }}, with {{ other }}. Unless a problem is reported, it completes by itself on {{ due }}.',
    ...TERMS,
  ],
  action,
  footnote,
  example: { ...booking, due: '15/06/2027 21:00' },
});
