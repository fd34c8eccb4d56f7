import { useCall } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import * as paths from '@touchline/shared/contracts/paths';
import { useParams } from '@touchline/shared/router';
import { Card, QueryState } from '@touchline/shared/ui';
import { FigureList } from '../terms/figure-list';
import { totalsOf } from '../thread/totals';
import { InvoiceDocument } from './invoice-document';
import { PrintPage, ScreenOnly } from './print-page';
import { UnnumberedInvoice } from './unnumbered-invoice';

/** It stays off the paper, since a printed invoice may be handed to the buyer. */
function PlayersSplit({ thread }: { thread: Thread }) {
  const price = thread.owed ?? thread.terms;
  const figures = [
    { label: 'Fee', value: formatPence(price.feePence) },
    { label: 'Travel costs', value: formatPence(price.travelPence) },
    ...totalsOf(thread, price),
  ];
  return (
    <ScreenOnly>
      <Card title="Your split" description="Only you see this. It is not on the invoice.">
        <FigureList figures={figures} />
      </Card>
    </ScreenOnly>
  );
}

export default function InvoicePage() {
  const { guid = '' } = useParams();
  const booking = useCall('GET /enquiries/get', { guid });
  const issued = useCall('GET /invoices/forBooking', { guid }, { staleTime: 0 });

  return (
    <PrintPage
      title="Invoice"
      width="medium"
      back={{ to: paths.enquiry(guid), label: 'Back to Booking' }}
      isReady={Boolean(issued.data?.invoices[0] ?? booking.data?.payment)}
    >
      <QueryState query={booking} errorMessage="Error getting the invoice">
        {(thread) => (
          <QueryState query={issued} errorMessage="Error getting the invoice">
            {({ invoices }) => (
              <>
                {invoices.length === 0 && <UnnumberedInvoice thread={thread} />}
                {invoices.toReversed().map((invoice) => (
                  <InvoiceDocument key={invoice.guid} invoice={invoice} />
                ))}
                {thread.reader === 'player' && thread.payment && <PlayersSplit thread={thread} />}
              </>
            )}
          </QueryState>
        )}
      </QueryState>
    </PrintPage>
  );
}
