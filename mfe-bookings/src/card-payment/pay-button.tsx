import { invalidate, useAction } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import type { Bill } from '@touchline/shared/contracts/payouts/card-payment';
import { Alert, Button, errorAlert, Text } from '@touchline/shared/ui';
import { CreditCard } from 'lucide-react';

interface PayButtonProps {
  bill: Bill;
  payKey: string;
  returnTo: 'thread' | 'link';
}

export function PayButton({ bill, payKey, returnTo }: PayButtonProps) {
  const { chargePence, pricePence, paidPence } = bill;
  const start = useAction('POST /cardPayments/startCheckout', {
    onSuccess: ({ url }) => location.assign(url),
    // It is usually refused because the page is out of date.
    onError: () => void invalidate('GET /cardPayments/get', 'GET /cardPayments/getByLink'),
  });
  const alert = errorAlert(start.error, 'Error opening the checkout, please try again.');

  return (
    <>
      {alert && <Alert {...alert} />}
      {chargePence > 0 && (
        <Button
          icon={CreditCard}
          busy={start.isPending}
          onClick={() => start.mutate({ key: payKey, pence: chargePence, returnTo })}
        >
          Pay {formatPence(chargePence)} by Card
        </Button>
      )}
      {chargePence > pricePence - paidPence && chargePence > 0 && (
        <Text muted small>
          A card cannot be charged less. The difference is refunded at once.
        </Text>
      )}
    </>
  );
}
