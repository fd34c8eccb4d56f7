import { formatDate, formatPenceInFull } from '../formats';
import type { Buyer, Invoice, Seller } from './invoice';

/** As much of an invoice as its wording needs. On the server its dates are not yet strings. */
type Issued = Omit<Invoice, 'guid' | 'issuedAt' | 'dueAt'> & {
  issuedAt: Date | string;
  dueAt: Date | string | null;
};

/** What each kind of document is called. */
export const INVOICE_TITLES = { invoice: 'Invoice', creditNote: 'Credit note' } as const;

/** An invoice's total, with VAT. */
export const grossOf = (amounts: Pick<Invoice, 'feePence' | 'travelPence' | 'vatPence'>) =>
  amounts.feePence + amounts.travelPence + amounts.vatPence;

function linesOf(party: Seller | Buyer | null): string[] {
  if (!party) return ['Deleted account'];
  return [
    party.name,
    ...(party.address?.split('\n') ?? []),
    'email' in party ? party.email : null,
    party.companyNumber && `Company number ${party.companyNumber}`,
    party.vatNumber && `VAT number ${party.vatNumber}`,
  ].flatMap((line) => line || []);
}

function howToPay({ job, seller, number }: Issued): string[] {
  if (job.isPaidByCard) return ['By card, from the page of the booking or its payment link.'];
  return [
    ...(seller?.paymentDetails?.split('\n') ?? [
      'Ask for payment details in the booking’s thread.',
    ]),
    `Please quote ${number}.`,
  ];
}

const labelled = (values: Record<string, string | null | undefined>) =>
  Object.entries(values).flatMap(([label, value]) => (value ? { label, value } : []));

/** Every word of an invoice or a credit note, for its PDF and its page alike. */
export function describeInvoice(invoice: Issued) {
  const { kind, job, dueAt, feePence, travelPence, vatPence, vatPercent } = invoice;
  const work = `${job.topic} on ${formatDate(job.startsAt)}, ${job.place}`;
  return {
    title: `${INVOICE_TITLES[kind]} ${invoice.number}`,
    facts: labelled({
      Issued: formatDate(invoice.issuedAt),
      Due: dueAt && formatDate(dueAt),
      Booking: job.reference,
      'Order number': invoice.buyer?.orderNumber,
    }),
    from: linesOf(invoice.seller),
    to: linesOf(invoice.buyer),
    reason: invoice.reason,
    items: labelled({
      [work]: feePence > 0 ? formatPenceInFull(feePence) : null,
      'Travel costs': travelPence > 0 ? formatPenceInFull(travelPence) : null,
    }),
    subtotals: labelled({
      Net: formatPenceInFull(feePence + travelPence),
      [vatPercent > 0 ? `VAT at ${vatPercent}%` : 'VAT (not charged)']: formatPenceInFull(vatPence),
    }),
    total: {
      label: kind === 'invoice' ? 'Total' : 'Total credited',
      value: formatPenceInFull(grossOf(invoice)),
    },
    howToPay: kind === 'invoice' ? howToPay(invoice) : [],
  };
}

/** What an invoice says. */
export type InvoiceWording = ReturnType<typeof describeInvoice>;

/** How many of a booking's documents, from the first, have cancelled each other out. */
export function countCancelled(
  issued: Pick<Invoice, 'kind' | 'feePence' | 'travelPence' | 'vatPence'>[],
): number {
  let standing = 0;
  let cancelled = 0;
  for (const [index, each] of issued.entries()) {
    standing += each.kind === 'invoice' ? grossOf(each) : -grossOf(each);
    if (standing === 0) cancelled = index + 1;
  }
  return cancelled;
}
