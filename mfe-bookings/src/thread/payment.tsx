import { call } from '@touchline/shared/api';
import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { priceWithVat } from '@touchline/shared/contracts/bookings/split-price';
import { Badge, Card, Cluster, Text } from '@touchline/shared/ui';
import { EditPaymentDetails } from '../earnings/edit-payment-details';
import { ReceiptButtons } from '../earnings/receipt-buttons';
import { SayPaid } from '../earnings/say-paid';
import { InvoicesCard } from '../invoices/invoices-card';
import styles from './conversation.module.css';

function DirectPayment({ thread }: { thread: Thread }) {
  const { guid, payment, terms, owed, status, reader, buyer, player, rates } = thread;
  if (!payment || rates?.isPaidByCard) return null;
  const { instructions, isReceived, saidPaidAt } = payment;
  const pence = priceWithVat({ ...terms, ...owed });
  const isSettled = status === 'Completed' || status === 'Cancelled';
  const isOutstanding = isSettled && !isReceived;

  return (
    <Card
      title="Payment"
      actions={
        isReceived ? (
          <Badge tone="success">Received</Badge>
        ) : (
          isOutstanding && <Badge tone="warning">Outstanding</Badge>
        )
      }
    >
      <Text muted>
        {buyer.name} {isReceived ? 'paid' : 'pays'} {formatPence(pence)} directly to {player.name}.
        {saidPaidAt && ` It was marked as sent on ${formatDate(saidPaidAt)}.`}
      </Text>
      {instructions && !isReceived && <p className={styles.words}>{instructions}</p>}
      {!instructions && !isReceived && reader === 'buyer' && (
        <p>There are no payment details yet. Ask for them in a message.</p>
      )}
      {reader === 'buyer' && isOutstanding && !saidPaidAt && (
        <Cluster>
          <SayPaid
            pence={pence}
            payee={player.name}
            send={() => call('POST /earnings/sayPaid', { guid })}
          />
        </Cluster>
      )}
      {reader === 'player' && (isSettled || !instructions) && (
        <Cluster>
          {!instructions && !isReceived && <EditPaymentDetails saved={null} />}
          {isSettled && (
            <ReceiptButtons
              guid={guid}
              pence={isReceived ? 0 : pence}
              payer={buyer.name}
              isClaimed={Boolean(saidPaidAt)}
            />
          )}
        </Cluster>
      )}
    </Card>
  );
}

export function Payment({ thread }: { thread: Thread }) {
  return (
    <>
      <DirectPayment thread={thread} />
      <InvoicesCard thread={thread} />
    </>
  );
}
