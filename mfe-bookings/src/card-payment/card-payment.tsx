import { invalidate, useCall } from '@touchline/shared/api';
import { formatPence, SECOND } from '@touchline/shared/contracts';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import * as paths from '@touchline/shared/contracts/paths';
import type { CardPayment as Payment } from '@touchline/shared/contracts/payouts/card-payment';
import { Badge, Card, CopyButton, QueryState, Text } from '@touchline/shared/ui';
import { useEffect, useRef } from 'react';
import { FigureList } from '../terms/figure-list';
import { CancelUnpaid } from './cancel-unpaid';
import { CheckoutReturn } from './checkout-return';
import { BADGES, balanceFigures, explainToPayer, explainToPlayer } from './describe-bill';
import { describeMovements } from './describe-movements';
import { PayButton } from './pay-button';

const REFRESH_MS = 15 * SECOND;

const hasBeenAgreed = ({ events }: Thread) => events.some(({ kind }) => kind === 'accept');

/** Money moves with no action in this tab, and any step in the thread can change the price. */
function useCardPayment({ guid, events }: Thread) {
  const latest = events.findLast(({ kind }) => kind !== 'message')?.id;
  const seen = useRef(latest);
  useEffect(() => {
    if (seen.current !== latest) void invalidate('GET /cardPayments/get');
    seen.current = latest;
  }, [latest]);
  return useCall('GET /cardPayments/get', { guid }, { staleTime: 0, refetchInterval: REFRESH_MS });
}

function Details({ thread, payment }: { thread: Thread; payment: Payment }) {
  const { guid, reader, buyer } = thread;
  const { payKey, heldPence, movements, chargePence } = payment;
  const held = heldPence
    ? [{ label: 'Held for you', value: formatPence(heldPence), isTotal: true }]
    : [];
  const figures = [...describeMovements(movements), ...balanceFigures(payment), ...held];

  return (
    <>
      {payKey && <CheckoutReturn bill={payment} payKey={payKey} />}
      <Text muted>
        {reader === 'player' ? explainToPlayer(payment, buyer.name) : explainToPayer(payment)}
      </Text>
      {figures.length > 0 && <FigureList figures={figures} />}
      {payKey && <PayButton bill={payment} payKey={payKey} returnTo="thread" />}
      {payKey && chargePence > 0 && (
        <>
          <CopyButton text={location.origin + paths.payLink(payKey)}>Copy Pay Link</CopyButton>
          <Text muted small>
            Someone else pays? The link needs no account, and has the invoice.
          </Text>
        </>
      )}
      {payment.canCancel && <CancelUnpaid guid={guid} buyer={buyer.name} />}
    </>
  );
}

function PaymentCard({ thread }: { thread: Thread }) {
  const query = useCardPayment(thread);
  return (
    <Card title="Card payment" actions={query.data && <Badge {...BADGES[query.data.state]} />}>
      <QueryState query={query} errorMessage="Error getting the payment">
        {(payment) => <Details thread={thread} payment={payment} />}
      </QueryState>
    </Card>
  );
}

export function CardPayment({ thread }: { thread: Thread }) {
  return thread.rates?.isPaidByCard && hasBeenAgreed(thread) ? (
    <PaymentCard thread={thread} />
  ) : null;
}
