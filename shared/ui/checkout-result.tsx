import { invalidate, messagesOf, useCall } from '@touchline/shared/api';
import { useSearchParams } from '@touchline/shared/router';
import { useEffect } from 'react';
import { Alert } from './alert';
import { TextButton } from './button';

export function CheckoutResult() {
  const sessionId = useSearchParams()[0].get('session_id');
  return sessionId && <Confirmation sessionId={sessionId} />;
}

function Confirmation({ sessionId }: { sessionId: string }) {
  const { data, error, refetch } = useCall('POST /payments/validateSession', { sessionId });

  useEffect(() => {
    if (!data?.paid) return;
    void invalidate(
      'GET /tenants/getCurrentTenantStatus',
      'GET /payments/getSubscription',
      'POST /payments/getInvoices',
      'GET /clubs/getClub',
    );
  }, [data]);

  if (data?.paid) {
    return <Alert tone="success" title="Payment received" messages="Thank you for subscribing." />;
  }
  if (!data && !error) return <Alert tone="info" messages="Confirming your payment..." />;
  return (
    <Alert tone="warning" messages={messagesOf(error, 'Your payment has not been confirmed yet.')}>
      <TextButton onClick={() => refetch()}>Check again</TextButton>
    </Alert>
  );
}
