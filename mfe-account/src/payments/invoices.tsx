import { useCall } from '@touchline/shared/api';
import { formatDateTime, formatInvoiceTotal, type CallOutput } from '@touchline/shared/contracts';
import { Badge, Card, QueryState, Table, Text, type Column, type Tone } from '@touchline/shared/ui';

type Invoice = CallOutput<'POST /payments/getInvoices'>['list'][number];

const TONES: Record<string, Tone> = { paid: 'success', open: 'warning', uncollectible: 'danger' };

const COLUMNS: Column<Invoice>[] = [
  { header: '#', cell: ({ invoiceNumber }) => invoiceNumber ?? 'Not issued yet' },
  { header: 'Date', cell: ({ created }) => formatDateTime(created) },
  {
    header: 'Status',
    cell: ({ status }) => (
      <Badge tone={TONES[status]}>{status.charAt(0).toUpperCase() + status.slice(1)}</Badge>
    ),
  },
  {
    header: 'Total',
    align: 'end',
    cell: ({ total, vatPence, currency }) => (
      <>
        {formatInvoiceTotal(total, currency)}
        {vatPence && (
          <Text muted small>
            Includes {formatInvoiceTotal(vatPence, currency)} VAT
          </Text>
        )}
      </>
    ),
  },
  {
    header: 'PDF',
    align: 'end',
    cell: ({ invoicePdf, invoiceNumber }) =>
      invoicePdf && (
        <a href={invoicePdf} download aria-label={`Download invoice ${invoiceNumber ?? ''}`}>
          Download
        </a>
      ),
  },
];

export function Invoices({ paymentCustomerId }: { paymentCustomerId: string | null }) {
  const invoices = useCall('POST /payments/getInvoices', { paymentCustomerId });
  return (
    <Card title="Invoices">
      <QueryState query={invoices} errorMessage="Error getting invoices">
        {({ list }) => (
          <Table
            caption="Invoices"
            columns={COLUMNS}
            rows={list}
            rowKey={({ id }) => id}
            empty={<Text muted>There are no invoices</Text>}
          />
        )}
      </QueryState>
    </Card>
  );
}
