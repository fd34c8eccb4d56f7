import { useAction, useCall } from '@touchline/shared/api';
import { MINUTE, REQUEST_FAILED } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import {
  ButtonLink,
  EmptyState,
  errorAlert,
  OlderPages,
  Page,
  QueryState,
  Stack,
  Switch,
  useBefore,
} from '@touchline/shared/ui';
import { Binoculars } from 'lucide-react';
import { OpportunityItem } from './opportunity-item';

function NoOpportunities({ isListed }: { isListed: boolean }) {
  return (
    <EmptyState
      icon={Binoculars}
      title={isListed ? 'Nothing fits you just now' : 'Your profile is not public'}
      action={<ButtonLink to={paths.profileEditor}>Edit Profile</ButtonLink>}
    >
      {isListed
        ? 'You see requests for the topics that you have a rate for, within the distance that you travel. Add a rate or go further to see more.'
        : 'Requests are shown to players with a sport, a town and a rate, whose profile is not paused and whose subscription is running.'}
    </EmptyState>
  );
}

export default function OpportunitiesPage() {
  const query = useCall(
    'GET /opportunities/list',
    { before: useBefore() },
    { staleTime: 0, refetchInterval: MINUTE },
  );
  const setDigest = useAction('POST /opportunities/setDigest');

  return (
    <Page
      title="Opportunities"
      icon={Binoculars}
      subtitle="Businesses that are asking for offers. No other player sees yours."
      width="medium"
      alert={errorAlert(setDigest.error, REQUEST_FAILED)}
    >
      <QueryState query={query} errorMessage="Error getting opportunities">
        {({ direct, list, next, isListed, getsDigest }) => (
          <>
            {direct.length + list.length === 0 ? (
              <NoOpportunities isListed={isListed} />
            ) : (
              <Stack as="ul" gap={12} aria-label="Opportunities">
                {[...direct, ...list].map((each) => (
                  <OpportunityItem key={each.guid} opportunity={each} />
                ))}
              </Stack>
            )}
            <OlderPages next={next} />
            <Switch
              label="Email me new opportunities"
              hint="At most once a day. You always hear when you are asked by name."
              checked={setDigest.isPending ? setDigest.variables.getsDigest : getsDigest}
              onChange={({ target }) => setDigest.mutate({ getsDigest: target.checked })}
            />
          </>
        )}
      </QueryState>
    </Page>
  );
}
