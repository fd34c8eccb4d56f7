import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../../kernel';

const example = {
  guid: 'example',
  number: 'INV-12-0001',
  topic: 'Appearances',
  player: 'Sam Reed',
  buyer: 'The Corner Bistro',
  amount: '£625',
  due: '29/06/2027',
  paymentDetails: 'Sam Reed, sort code 00-00-00, account 00000000',
};
const action = { label: 'Open the booking', path: paths.enquiry('{{ guid }}') };

export const reminderMail = defineMail({
  id: 'payment-reminder',
  name: 'Payment reminder',
  kind: 'service',
  sentWhen: 'A direct payment falls due, and at intervals while it is unpaid.',
  subject: 'Reminder: {{ amount }} is due to {{ player }}',
  heading: 'Invoice {{ number }} is due',
  paragraphs: [
    '{{ topic }}, with {{ player }}: {{ amount }}, due on {{ due }}. Please quote {{ number }}.',
    'If you have paid already, choose "I Have Paid" on the booking, and these reminders will stop.',
  ],
  quote: '{{ paymentDetails }}',
  action,
  example,
});

export const unpaidMail = defineMail({
  id: 'payment-still-unpaid',
  name: 'Payment still unpaid',
  kind: 'service',
  sentWhen: 'The last reminder of a direct payment has gone. This tells the player.',
  subject: 'Has {{ buyer }} paid you?',
  heading: 'Invoice {{ number }} is still open',
  paragraphs: [
    '{{ amount }} was due from {{ buyer }} on {{ due }}, and they have now had their last reminder.',
    'If it has come, mark it as received. If not, their contact details are on the booking.',
  ],
  action,
  example,
});
