import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import {
  countCancelled,
  grossOf,
  INVOICE_TITLES,
} from '@touchline/shared/contracts/invoices/describe-invoice';
import type { BookingInvoices, Invoice } from '@touchline/shared/contracts/invoices/invoice';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Stack, Text } from '@touchline/shared/ui';
import { DownloadPdf } from './invoice-document';
import styles from './invoices.module.css';

function standingOf({ dueAt, issuedAt }: Invoice, isCancelled: boolean) {
  if (!dueAt) return `credited ${formatDate(issuedAt)}`;
  return isCancelled ? 'cancelled' : `due ${formatDate(dueAt)}`;
}

/** A booking's invoices and credit notes, or when to expect the first. */
export function InvoiceList({ thread, issued }: { thread: Thread; issued: BookingInvoices }) {
  const page = `${paths.enquiry(thread.guid)}/invoice`;
  if (issued.invoices.length > 0) {
    const cancelled = countCancelled(issued.invoices);
    return (
      <Stack as="ul" gap={12}>
        {issued.invoices.map((invoice, index) => (
          <li key={invoice.guid} className={styles.entry}>
            <div>
              <Link to={page}>{`${INVOICE_TITLES[invoice.kind]} ${invoice.number}`}</Link>
              <Text muted small>
                {formatPence(grossOf(invoice))}, {standingOf(invoice, index < cancelled)}
              </Text>
            </div>
            <DownloadPdf invoice={invoice} />
          </li>
        ))}
      </Stack>
    );
  }
  if (!thread.payment) return <Text muted>The invoice is issued when the terms are agreed.</Text>;
  if (thread.status === 'Completed') return <Link to={page}>Invoice {thread.reference}</Link>;
  return (
    <Text muted>
      The invoice is issued on completion, and due {issued.dueDays} days later. Until then there is
      a <Link to={page}>pro forma</Link>.
    </Text>
  );
}
