import { useCall } from '@touchline/shared/api';
import { formatDate, formatPence } from '@touchline/shared/contracts';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import { Alert, Card, Grid, QueryState, Stat } from '@touchline/shared/ui';

export function PaymentSummary() {
  const summary = useCall('GET /paymentProblems/summary', {}, { staleTime: 0 });
  return (
    <QueryState query={summary} errorMessage="There was an error loading the figures">
      {({ isOffered, hasConnectWebhook, heldPence, reconciliation }) => (
        <>
          {!isOffered && (
            <Alert
              tone="info"
              messages="New bookings are paid directly. Card payments need Stripe's keys, and their switch in Site Settings."
            >
              <Link to="/admin/settings">Open Site Settings</Link>
            </Alert>
          )}
          {isOffered && !hasConnectWebhook && (
            <Alert
              tone="warning"
              messages="STRIPE_CONNECT_WEBHOOK_SECRET is not set, so the site can take a day to hear that Stripe has accepted or restricted someone."
            />
          )}
          <Card as="div">
            <Grid min={200}>
              <Stat
                label="Held for bookings"
                value={formatPence(heldPence)}
                hint="Keep at least this much at Stripe"
              />
              <Stat
                label="Last compared with Stripe"
                value={reconciliation ? formatDate(reconciliation.finishedAt) : 'Not yet'}
                hint={
                  reconciliation
                    ? `It found ${countOf(reconciliation.differences, 'difference')}`
                    : 'Daily, from the first booking by card'
                }
              />
            </Grid>
          </Card>
        </>
      )}
    </QueryState>
  );
}
