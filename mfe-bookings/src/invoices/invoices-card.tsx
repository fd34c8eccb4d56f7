import { call, useCall } from '@touchline/shared/api';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import type { BookingInvoices } from '@touchline/shared/contracts/invoices/invoice';
import { Alert, Card, Cluster, QueryState, Text } from '@touchline/shared/ui';
import { lazy, useEffect } from 'react';
import { useIsAdministrator } from '../earnings/use-is-administrator';
import { ConfirmButton } from './confirm-button';
import { DialogButton } from './dialog-button';
import { EditInvoiceDetails } from './edit-invoice-details';
import { InvoiceList } from './invoice-list';

const OrderNumberDialog = lazy(() => import('./order-number-dialog'));

function Contents({ thread, issued }: { thread: Thread; issued: BookingInvoices }) {
  const { guid, reader, status } = thread;
  const { invoices, orderNumber, hasAddress, isOutdated } = issued;
  const isAdministrator = useIsAdministrator();
  const takesDetails = invoices.length > 0 || status !== 'Completed';

  return (
    <>
      <InvoiceList thread={thread} issued={issued} />
      {reader === 'buyer' && orderNumber && <Text small>Your order number is {orderNumber}.</Text>}
      {takesDetails && !hasAddress && (
        <Alert tone="info">
          An invoice needs your address.{!isAdministrator && ' Ask an administrator to add it.'}
        </Alert>
      )}
      {isOutdated && (
        <Alert tone="info" messages="Some details have changed since the invoice was issued.">
          <ConfirmButton
            size="small"
            question={{
              title: 'Issue a corrected invoice?',
              explanation:
                'A credit note cancels the invoice, and a new one with the same amount and due date is mailed to you both.',
              confirm: 'Yes, Issue It',
              send: () => call('POST /invoices/correct', { guid }),
            }}
          >
            Correct the Invoice
          </ConfirmButton>
        </Alert>
      )}
      {takesDetails && (
        <Cluster>
          <EditInvoiceDetails size="small">
            {hasAddress ? 'Change Address' : 'Add Address'}
          </EditInvoiceDetails>
          {reader === 'buyer' && (
            <DialogButton
              size="small"
              dialog={(close) => <OrderNumberDialog {...{ guid, orderNumber }} onClose={close} />}
            >
              {orderNumber ? 'Change' : 'Add'} Order Number
            </DialogButton>
          )}
        </Cluster>
      )}
    </>
  );
}

function Invoices({ thread }: { thread: Thread }) {
  const query = useCall('GET /invoices/forBooking', { guid: thread.guid });
  const { refetch } = query;
  // The other side's step, which the thread polls for, may have issued one.
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, thread.updatedAt]);

  return (
    <Card title="Invoices">
      <QueryState query={query} errorMessage="Error getting the invoices">
        {(issued) => <Contents thread={thread} issued={issued} />}
      </QueryState>
    </Card>
  );
}

/** One paid by card is invoiced on agreement, so it asks for an address sooner, and has a credit note if cancelled. */
export function InvoicesCard({ thread }: { thread: Thread }) {
  const { rates, payment, status } = thread;
  const isWanted = payment ?? (rates?.isPaidByCard && [...OPEN, 'Cancelled'].includes(status));
  return rates && isWanted ? <Invoices thread={thread} /> : null;
}
