import { invalidate, useAction } from '@touchline/shared/api';
import { formatDate, TenantType, UserRole } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { PayoutAccount } from '@touchline/shared/contracts/payout-accounts/payout-account';
import { Link } from '@touchline/shared/router';
import { useSignedInUser } from '@touchline/shared/session';
import {
  Alert,
  AlertArea,
  Badge,
  Button,
  Card,
  Cluster,
  errorAlert,
  Text,
} from '@touchline/shared/ui';
import { describeState } from './describe-state';
import styles from './payouts.module.css';

const toStripe = {
  onSuccess: ({ url }: { url: string }) => location.assign(url),
  // The refusal may be because the account has changed since this page was loaded.
  onError: () => invalidate('GET /payoutAccount/get'),
};

function Missing({ account: { missing, objections, dueAt } }: { account: PayoutAccount }) {
  const title = dueAt
    ? `To keep being paid, give Stripe this by ${formatDate(dueAt)}`
    : 'Stripe still needs';
  return (
    <Alert tone="warning" title={title} messages={[]}>
      <ul className={styles.missing}>
        {missing.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
      {objections.map((objection) => (
        <p key={objection}>{objection}</p>
      ))}
    </Alert>
  );
}

function Actions({ account, action }: { account: PayoutAccount; action?: string }) {
  const onboarding = useAction('POST /payoutAccount/startOnboarding', toStripe);
  const dashboard = useAction('POST /payoutAccount/openDashboard', toStripe);
  return (
    <>
      <AlertArea alert={errorAlert(onboarding.error ?? dashboard.error, 'Error opening Stripe')} />
      <Cluster>
        {action && (
          <Button
            busy={onboarding.isPending}
            busyText="Opening Stripe..."
            onClick={() => onboarding.mutate({})}
          >
            {action}
          </Button>
        )}
        {account.hasDashboard && (
          <Button
            variant="secondary"
            busy={dashboard.isPending}
            onClick={() => dashboard.mutate({})}
          >
            Bank details at Stripe
          </Button>
        )}
        {account.state === 'rejected' && <Link to={paths.support}>Contact support</Link>}
      </Cluster>
    </>
  );
}

export function AccountCard({ account }: { account: PayoutAccount }) {
  const { userRole, currentTenant } = useSignedInUser();
  const payee = currentTenant.tenantAccountType === TenantType.Club ? 'club' : 'player';
  const { label, tone, text, action } = describeState(account, payee);
  const { state, missing, reachesBank, hasDashboard } = account;

  return (
    <Card title="Your Stripe account" actions={<Badge tone={tone}>{label}</Badge>}>
      <p>{text}</p>
      {action && missing.length > 0 && <Missing account={account} />}
      {state === 'ready' && !reachesBank && (
        <Alert
          tone="warning"
          messages="Stripe has paused payments to your bank. Your money waits in your Stripe account."
        />
      )}
      {(action ?? hasDashboard) &&
        (userRole === UserRole.Administrator ? (
          <Actions account={account} action={action} />
        ) : (
          <Text muted>Only an Administrator can change how payouts are made.</Text>
        ))}
      {action && state === 'not-started' && (
        <Text muted small>
          Stripe asks for a UK bank account and may ask for photo ID. This site sees neither.
        </Text>
      )}
    </Card>
  );
}
