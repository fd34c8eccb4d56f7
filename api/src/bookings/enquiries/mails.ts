import { defineMail } from '../../core';

const booking = {
  guid: 'example',
  topic: 'Appearances',
  other: 'The Corner Bistro',
  terms: [
    'When: 12/06/2027 19:00 to 21:00 (2 hours)',
    'Where: Leeds',
    'Fee: £600',
    'Travel costs: None',
  ],
};

const TERMS = booking.terms.map((_, line) => `{{ terms[${line}] }}`);
const action = { label: 'Open the enquiry', path: '/enquiries/{{ guid }}' };
const footnote = 'No password? Choose "Email me a code" when you log in.';

export const stepMail = defineMail({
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

export const startReminderMail = defineMail({
  subject: 'Coming up: {{ topic }} with {{ other }}',
  heading: 'Your booking is coming up',
  paragraphs: ['{{ topic }}, with {{ other }}.', ...TERMS],
  action,
  footnote,
  example: booking,
});

export const confirmReminderMail = defineMail({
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
