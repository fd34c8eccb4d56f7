import { download, useCall } from '@touchline/shared/api';
import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { PayLink } from '@touchline/shared/contracts/payouts/card-payment';
import { useParams } from '@touchline/shared/router';
import { Badge, Card, DownloadButton, Page, QueryState, Stack, Text } from '@touchline/shared/ui';
import { Download } from 'lucide-react';
import { FigureList } from '../terms/figure-list';
import { CheckoutReturn } from './checkout-return';
import { BADGES, balanceFigures, explainToPayer } from './describe-bill';
import { PayButton } from './pay-button';

const figuresOf = (link: PayLink) => [
  { label: 'Booked by', value: link.buyer },
  { label: 'Player', value: link.player },
  { label: 'For', value: link.topic },
  { label: 'Date', value: formatDate(link.startsAt) + (link.isCancelled ? ' (cancelled)' : '') },
  { label: 'Total', value: formatPence(link.pricePence) },
  ...(link.paidPence > 0 ? [{ label: 'Paid', value: formatPence(link.paidPence) }] : []),
  ...balanceFigures(link),
];

export default function PayLinkPage() {
  const { key = '' } = useParams();
  const query = useCall('GET /cardPayments/getByLink', { key }, { staleTime: 0 });

  return (
    <Page title="Pay for a booking" width="narrow">
      <QueryState query={query} errorMessage="Error getting the booking">
        {(link) => (
          <Stack>
            <CheckoutReturn bill={link} payKey={key} />
            <Card title={`Booking ${link.reference}`} actions={<Badge {...BADGES[link.state]} />}>
              <FigureList figures={figuresOf(link)} />
              <PayButton bill={link} payKey={key} returnTo="link" />
              <Text muted small>
                {explainToPayer(link)}
              </Text>
            </Card>
            {link.invoices.map(({ number, isCreditNote }) => (
              <DownloadButton
                key={number}
                icon={Download}
                save={() =>
                  download('GET /cardPayments/getInvoice', `${number}.pdf`, { key, number })
                }
              >
                {isCreditNote ? 'Credit note' : 'Invoice'} {number}
              </DownloadButton>
            ))}
          </Stack>
        )}
      </QueryState>
    </Page>
  );
}
