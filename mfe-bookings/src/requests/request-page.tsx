import { useCall } from '@touchline/shared/api';
import { SECOND, type CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { ENDINGS } from '@touchline/shared/contracts/requests/request-rules';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Link, useLocation, usePageTitle, useParams } from '@touchline/shared/router';
import { EmptyState, Page, QueryState, Text, type AlertMessage } from '@touchline/shared/ui';
import { Hourglass } from 'lucide-react';
import { JobCard } from '../job/job-card';
import { OfferList } from './offer-list';
import { RequestActions } from './request-actions';
import styles from './requests.module.css';

const REFRESH_MS = 15 * SECOND;

export type OwnRequest = CallOutput<'GET /requests/get'>;

function alertFor(request: OwnRequest, notes?: string[]): AlertMessage | undefined {
  const { status, offerCount, bookedCount, wanted } = request;
  if (bookedCount > 0) {
    const rest = status === 'Open' ? `You need ${wanted - bookedCount} more.` : ENDINGS[status];
    return {
      tone: 'success',
      messages: `You have booked ${countOf(bookedCount, 'player')}. ${rest}`,
    };
  }
  if (status !== 'Open') return { tone: 'info', messages: ENDINGS[status] };
  if (!notes || offerCount > 0) return undefined;
  return {
    tone: 'success',
    title: 'Request Sent',
    messages: ['We will email you each offer.', ...notes],
  };
}

export default function RequestPage() {
  const { guid = '' } = useParams();
  const query = useCall(
    'GET /requests/get',
    { guid },
    { staleTime: 0, refetchInterval: REFRESH_MS },
  );
  const state = useLocation().state as { notes?: string[] } | null;
  const title = query.data && `${query.data.topic}, ${query.data.place}`;
  usePageTitle(title);

  return (
    <Page
      title={title ?? 'Request'}
      subtitle={<Link to={paths.requests}>Requests</Link>}
      alert={query.data && alertFor(query.data, state?.notes)}
    >
      <QueryState query={query} errorMessage="Error getting the request">
        {(request) => (
          <>
            {request.offers.length > 0 && <OfferList request={request} />}
            {request.offers.length === 0 && request.status === 'Open' && (
              <EmptyState icon={Hourglass} title="No offers yet">
                {request.audience === 'open'
                  ? 'Players who fit can see it now, and so will those who join while it is open.'
                  : 'They have been told. Their offers will appear here, side by side.'}
              </EmptyState>
            )}
            <JobCard
              request={request}
              figures={[{ label: 'Sent to', value: request.askedOf }]}
              className={styles.job}
            >
              {request.passed.length > 0 && (
                <Text muted small>
                  Not making an offer: {request.passed.join(', ')}.
                </Text>
              )}
              <RequestActions request={request} />
            </JobCard>
          </>
        )}
      </QueryState>
    </Page>
  );
}
