import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../../kernel';

const action = { label: 'Open Earnings', path: paths.earnings };

export const sharePaidMail = defineMail({
  id: 'club-share-paid',
  name: 'Club share paid',
  kind: 'service',
  sentWhen: 'A player says that they have paid their club its share.',
  subject: '{{ player }} says they have paid you {{ amount }}',
  heading: 'Your share is on its way',
  paragraphs: [
    '{{ player }} says they have paid you {{ amount }}, for {{ references }}.',
    'Please mark it as received when it arrives.',
  ],
  action,
  example: { player: 'Sam Reed', amount: '£120', references: 'B000123' },
});

export const shareNotReceivedMail = defineMail({
  id: 'club-share-not-received',
  name: 'Club share not received',
  kind: 'service',
  sentWhen: 'A club says that a share, claimed or marked as paid, has not arrived.',
  subject: '{{ club }} has not received its share of {{ reference }}',
  heading: 'A share is still to be paid',
  paragraphs: ['{{ club }} says that its {{ amount }} from {{ reference }} has not arrived.'],
  action,
  example: { club: 'Kirkstall Rovers', amount: '£120', reference: 'B000123' },
});
