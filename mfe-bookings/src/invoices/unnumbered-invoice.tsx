import { getConfiguration } from '@touchline/shared/api';
import { formatDate, formatPence } from '@touchline/shared/contracts';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { priceWithVat } from '@touchline/shared/contracts/bookings/split-price';
import { Alert, Card, Grid, Text } from '@touchline/shared/ui';
import { FigureList } from '../terms/figure-list';
import { Block } from './invoice-document';

const linesOf = ({ name, contact }: Thread['buyer']) => [
  name,
  contact?.name !== name && contact?.name,
  contact?.email,
  contact?.phone,
  contact?.companyNumber && `Company number ${contact.companyNumber}`,
  contact?.vatNumber && `VAT number ${contact.vatNumber}`,
];

/** Stands in before a booking is invoiced, and for one completed before invoices had numbers. */
export function UnnumberedInvoice({ thread }: { thread: Thread }) {
  const { payment, terms, reference, events, status, player } = thread;
  if (!payment) return <Alert tone="info" messages="Only a booking has an invoice." />;
  const issued = events.findLast(({ kind }) =>
    ['accept', 'acceptChange', 'complete', 'settleCompleted'].includes(kind),
  );
  const isCompleted = status === 'Completed';
  const standing = payment.isReceived ? 'Paid' : isCompleted ? 'Due now' : 'Pro forma';

  return (
    <Card
      title={reference}
      description={`Issued ${formatDate(issued?.createdAt ?? thread.updatedAt)} · ${standing}`}
    >
      <Grid>
        <Block heading="From" lines={linesOf(player)} />
        <Block heading="To" lines={linesOf(thread.buyer)} />
      </Grid>
      <h3>{thread.topic}</h3>
      <FigureList
        figures={[
          ...describeTerms(terms),
          { label: 'Total', value: formatPence(priceWithVat(terms)), isTotal: true },
        ]}
      />
      <Block
        heading="How to pay"
        lines={[payment.instructions ?? `Ask ${player.name} for their details.`]}
      />
      <Text muted small>
        Please quote {reference}. The money goes directly to the player, not through{' '}
        {getConfiguration().siteName}.
        {!isCompleted && ' This is not a VAT invoice. A numbered invoice follows on completion.'}
      </Text>
    </Card>
  );
}
