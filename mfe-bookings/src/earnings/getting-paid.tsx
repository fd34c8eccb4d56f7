import { useCall } from '@touchline/shared/api';
import type { Payee } from '@touchline/shared/contracts/bookings/statement';
import { Card, Cluster, QueryState, Text } from '@touchline/shared/ui';
import { EditInvoiceDetails } from '../invoices/edit-invoice-details';
import styles from '../invoices/invoices.module.css';
import { EditPaymentDetails } from './edit-payment-details';

const WHO_PAYS = {
  player: 'A business that does not pay by card sees these on the booking and its invoice.',
  club: 'A player who is paid directly passes on your share, and sees these while they owe it.',
};

export function GettingPaid({ payee }: { payee: Payee }) {
  const query = useCall('GET /earnings/paymentDetails');
  return (
    <Card title="Your payment details" description={WHO_PAYS[payee]}>
      <QueryState query={query} errorMessage="Error getting your payment details">
        {({ paymentDetails }) => (
          <>
            <Text muted={!paymentDetails} className={styles.lines}>
              {paymentDetails ?? 'You have not given any yet.'}
            </Text>
            <Cluster>
              <EditPaymentDetails saved={paymentDetails} />
              {payee === 'player' && <EditInvoiceDetails>Address and VAT</EditInvoiceDetails>}
            </Cluster>
          </>
        )}
      </QueryState>
    </Card>
  );
}
