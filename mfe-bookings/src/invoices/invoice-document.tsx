import { download } from '@touchline/shared/api';
import { describeInvoice } from '@touchline/shared/contracts/invoices/describe-invoice';
import type { Invoice } from '@touchline/shared/contracts/invoices/invoice';
import { Card, DownloadButton, Grid, Text } from '@touchline/shared/ui';
import { Download } from 'lucide-react';
import { FigureList } from '../terms/figure-list';
import styles from './invoices.module.css';
import { ScreenOnly } from './print-page';

export function Block({ heading, lines }: { heading: string; lines: unknown[] }) {
  return (
    <div>
      <h3>{heading}</h3>
      <p className={styles.lines}>{lines.filter(Boolean).join('\n')}</p>
    </div>
  );
}

export function DownloadPdf({ invoice: { guid, number } }: { invoice: Invoice }) {
  return (
    <DownloadButton
      icon={Download}
      size="small"
      aria-label={`PDF of ${number}`}
      save={() => download('GET /invoices/pdf', `${number}.pdf`, { guid })}
    >
      PDF
    </DownloadButton>
  );
}

export function InvoiceDocument({ invoice }: { invoice: Invoice }) {
  const { title, facts, from, to, reason, items, subtotals, total, howToPay } =
    describeInvoice(invoice);
  return (
    <Card
      title={title}
      aria-label={title}
      className={styles.document}
      description={facts.map(({ label, value }) => `${label} ${value}`).join(' · ')}
      actions={
        <ScreenOnly>
          <DownloadPdf invoice={invoice} />
        </ScreenOnly>
      }
    >
      <Grid>
        <Block heading="From" lines={from} />
        <Block heading="To" lines={to} />
      </Grid>
      {reason && <Text muted>{reason}</Text>}
      <FigureList figures={[...items, ...subtotals, { ...total, isTotal: true }]} />
      {howToPay.length > 0 && <Block heading="How to pay" lines={howToPay} />}
    </Card>
  );
}
