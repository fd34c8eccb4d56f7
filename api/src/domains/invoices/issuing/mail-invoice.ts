import { formatDate, formatPence } from '@touchline/shared/contracts';
import { SIDES } from '@touchline/shared/contracts/bookings/transitions';
import { grossOf, INVOICE_TITLES } from '@touchline/shared/contracts/invoices/describe-invoice';
import * as paths from '@touchline/shared/contracts/paths';
import { defineMail, type Context } from '../../../kernel';
import { loadParties } from '../../bookings';
import type { Enquiry } from '../../bookings/tables';
import { attachmentsOf } from '../pdf/invoice-file';
import type { StoredInvoice } from '../tables';

const invoiceMail = defineMail({
  id: 'booking-invoice',
  name: 'Invoice or credit note',
  kind: 'service',
  sentWhen: 'An invoice or a credit note is issued for a booking. Both sides get it.',
  subject: '{{ title }} {{ party }}',
  heading: '{{ title }}',
  paragraphs: [
    '{{ topic }}: {{ total }}{% if due != "" %}, due on {{ due }}{% endif %}. The PDF is attached.',
    '{{ reason }}',
    '{{ lacking }}',
  ],
  action: { label: 'Open the booking', path: paths.enquiry('{{ guid }}') },
  example: {
    guid: 'example',
    title: 'Invoice INV-12-0001',
    party: 'from Sam Reed',
    topic: 'Appearances',
    total: '£720',
    due: '29/06/2027',
    reason: '',
    lacking: '',
  },
});

const NO_ADDRESS =
  'It lacks your address. Add that on the booking, and you can have a corrected invoice at once.';

export async function mailInvoice(context: Context, enquiry: Enquiry, invoice: StoredInvoice) {
  const { names, ...people } = await loadParties(context.db, enquiry);
  const attachments = await attachmentsOf(context, invoice);
  const views = {
    buyer: { own: invoice.buyer, party: `from ${names.player}` },
    player: { own: invoice.seller, party: `to ${names.buyer}` },
  };

  for (const side of SIDES) {
    const to = people[side]?.user.email;
    const { own, party } = views[side];
    const variables = {
      guid: enquiry.guid,
      title: `${INVOICE_TITLES[invoice.kind]} ${invoice.number}`,
      party,
      topic: enquiry.topic,
      total: formatPence(grossOf(invoice)),
      due: invoice.dueAt ? formatDate(invoice.dueAt) : '',
      reason: invoice.reason ?? '',
      lacking: invoice.kind === 'invoice' && !own?.address ? NO_ADDRESS : '',
    };
    if (to) await context.mail.send(to, invoiceMail, variables, { attachments });
  }
}
