import { useAction, useCall } from '@touchline/shared/api';
import { useSearchParams } from '@touchline/shared/router';
import { Page, QueryState, type AlertMessage } from '@touchline/shared/ui';
import { Landmark } from 'lucide-react';
import { useEffect } from 'react';
import { AccountCard } from './account-card';
import { MoneyCard } from './money-card';

const EXPIRED: AlertMessage = {
  tone: 'info',
  messages:
    'That link to Stripe had expired, as each works only once. Carry on with the button below.',
};

const OUT_OF_DATE: AlertMessage = {
  tone: 'warning',
  messages: 'Stripe could not be asked just now, so this may be out of date.',
};

export default function PayoutsPage() {
  const isLinkExpired = useSearchParams()[0].get('link') === 'expired';
  const account = useCall('GET /payoutAccount/get', {}, { staleTime: 0 });

  // Someone who is back from Stripe's form often arrives before its webhook.
  const { mutate: refresh, isError } = useAction('POST /payoutAccount/refresh');
  useEffect(() => refresh({}), [refresh]);

  const needsLink = isLinkExpired && account.data?.missing.length;
  return (
    <Page
      title="Payouts"
      icon={Landmark}
      alert={isError ? OUT_OF_DATE : needsLink ? EXPIRED : undefined}
    >
      <QueryState query={account} errorMessage="Error getting your payout account">
        {(details) => (
          <>
            <AccountCard account={details} />
            <MoneyCard isReady={details.state === 'ready'} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
