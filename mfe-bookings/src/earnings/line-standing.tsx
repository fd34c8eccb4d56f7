import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { StatementLine } from '@touchline/shared/contracts/bookings/statement';
import { Badge, Cluster, Text } from '@touchline/shared/ui';
import { ReceiptButtons } from './receipt-buttons';

/** Whether a booking's money has come, with what the payee can say of it unless this is for print. */
export function LineStanding({ line, isForPrint }: { line: StatementLine; isForPrint?: boolean }) {
  const { guid, payer, outstandingPence: pence, isPaidByCard, saidPaidAt } = line;
  const note = isPaidByCard ? 'By card' : saidPaidAt && `Said to be paid ${formatDate(saidPaidAt)}`;
  const hasButtons = !isForPrint && !isPaidByCard;
  return (
    <>
      <Cluster justify="end">
        {pence > 0 ? (
          formatPence(pence)
        ) : (
          <Badge tone="success">{isPaidByCard ? 'Paid by card' : 'Received'}</Badge>
        )}
        {hasButtons && (
          <ReceiptButtons
            {...{ guid, pence, payer }}
            isClaimed={Boolean(saidPaidAt)}
            size="small"
          />
        )}
      </Cluster>
      {pence > 0 && note && (
        <Text muted small>
          {note}
        </Text>
      )}
    </>
  );
}
