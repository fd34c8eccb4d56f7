import { useCall } from '@touchline/shared/api';
import { CheckoutResult, Page, QueryState } from '@touchline/shared/ui';
import { CreditCard } from 'lucide-react';
import { Invoices } from './invoices';
import { SubscriptionCard } from './subscription-card';

export default function PaymentsPage() {
  const subscription = useCall('GET /payments/getSubscription');
  return (
    <Page title="Subscription / Invoices" icon={CreditCard} width="medium">
      <CheckoutResult />
      <QueryState query={subscription} errorMessage="Error getting subscription status">
        {(data) => (
          <>
            <SubscriptionCard subscription={data} />
            <Invoices paymentCustomerId={data.paymentCustomerId} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
