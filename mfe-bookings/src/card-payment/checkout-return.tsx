import { useAction } from '@touchline/shared/api';
import type { Bill } from '@touchline/shared/contracts/payouts/card-payment';
import { useSearchParams } from '@touchline/shared/router';
import { Alert, TextButton } from '@touchline/shared/ui';
import { useEffect, useState } from 'react';

/** Says how a checkout ended. Its mark is taken out of the address, so a reload does not repeat it. */
export function CheckoutReturn({ bill, payKey }: { bill: Bill; payKey: string }) {
  const [query, setQuery] = useSearchParams();
  const [outcome] = useState(query.get('checkout'));
  const { mutate, isIdle, isPending, isError } = useAction('POST /cardPayments/confirm');

  useEffect(() => {
    if (query.has('checkout')) setQuery({}, { replace: true });
  }, [query, setQuery]);
  useEffect(() => {
    if (outcome === 'finished') mutate({ key: payKey });
  }, [outcome, mutate, payKey]);

  if (outcome === 'unfinished' && bill.chargePence > 0) {
    return <Alert tone="info" messages="You left the checkout, and nothing was charged." />;
  }
  if (outcome !== 'finished') return null;
  if (isIdle || isPending) return <Alert tone="info" messages="Confirming your payment..." />;

  if (bill.state === 'nothingOwed') {
    return (
      <Alert
        tone="info"
        messages="This booking has been cancelled, so your payment has been refunded."
      />
    );
  }
  if (bill.chargePence > 0 && (isError || bill.paidPence <= 0)) {
    return (
      <Alert
        tone="warning"
        messages="Your payment has not been confirmed yet. There is no need to pay again."
      >
        <TextButton onClick={() => mutate({ key: payKey })}>Check again</TextButton>
      </Alert>
    );
  }
  const more =
    bill.chargePence > 0 ? 'The price has risen since, so there is more to pay.' : 'Thank you.';
  return <Alert tone="success" title="Payment received" messages={more} />;
}
