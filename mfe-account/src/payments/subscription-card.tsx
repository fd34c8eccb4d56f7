import { formatPence, TenantType, UserRole } from '@touchline/shared/contracts';
import type { Subscription } from '@touchline/shared/contracts/billing/subscription';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { useSignedInUser } from '@touchline/shared/session';
import { Alert, Badge, Card, Text } from '@touchline/shared/ui';
import { describeSubscription } from './describe-subscription';
import { ManageSubscription } from './manage-subscription';
import { PlayerResults } from './player-results';
import { SubscribeForm } from './subscribe-form';

export function SubscriptionCard({ subscription }: { subscription: Subscription }) {
  const isClub = useSignedInUser().currentTenant.tenantAccountType === TenantType.Club;
  const { label, tone, text } = describeSubscription(subscription, isClub);
  const { standing, seats, seatPence, vatPercent } = subscription;

  return (
    <Card title="Subscription" actions={<Badge tone={tone}>{label}</Badge>}>
      <p>{text}</p>
      {isClub && (
        <Text muted>
          {standing.state === 'free'
            ? `On option 1 a club pays ${formatPence(seatPence)} a year for each player. `
            : `${seats} ${seats === 1 ? 'seat' : 'seats'} at ${formatPence(seatPence)} a year. `}
          <Link to={paths.partnership}>See your partnership options</Link>
        </Text>
      )}
      {!isClub && ['trial', 'expired', 'ending'].includes(standing.state) && <PlayerResults />}
      <Actions subscription={subscription} />
      {vatPercent && standing.state !== 'free' && standing.state !== 'paid-by-club' && (
        <Text muted small>
          Prices include VAT at {vatPercent}%.
        </Text>
      )}
    </Card>
  );
}

function Actions({ subscription }: { subscription: Subscription }) {
  const { userRole } = useSignedInUser();
  const { state } = subscription.standing;

  if (state === 'free' || state === 'paid-by-club' || state === 'handing-over') return null;
  if (userRole !== UserRole.Administrator) {
    return <Text muted>Only an Administrator can change the subscription.</Text>;
  }
  if (!subscription.takesPayments) {
    return <Alert tone="info" messages="This site is not set up to take payments yet." />;
  }
  if (state === 'trial' || state === 'expired') {
    return <SubscribeForm pricePence={subscription.seatPence} />;
  }
  return subscription.paymentCustomerId && <ManageSubscription state={state} />;
}
