import { ApiError, useCall } from '@touchline/shared/api';
import { formatCount, type CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { requestPath } from '@touchline/shared/contracts/requests/request-path';
import { usePageTitle, useParams } from '@touchline/shared/router';
import { ButtonLink, Cluster, EmptyState, Loading, Page, QueryState } from '@touchline/shared/ui';
import { Megaphone, SearchX, SlidersHorizontal } from 'lucide-react';
import { useEffect } from 'react';
import { rememberSearch } from '../enquire/last-search';
import { ShortlistBar } from '../enquire/shortlist';
import { useShortlist } from '../enquire/use-shortlist';
import { AthleteResult } from '../search/athlete-result';
import resultStyles from '../search/athlete-result.module.css';
import { PlaceCredit } from '../search/place-credit';
import { RelatedLinks } from './related-links';

export default function DirectoryPage() {
  const { sport = '', town } = useParams();
  const query = useCall('GET /talent/directory', { sport, town });
  usePageTitle(query.data?.heading);

  if (query.data) return <Directory directory={query.data} />;
  if (!query.error) return <Loading />;
  const isUnknown = query.error instanceof ApiError && [400, 404].includes(query.error.httpStatus);
  return isUnknown ? (
    <Page title="Page not found">
      <EmptyState
        icon={SearchX}
        title="We do not know that sport or town"
        action={<ButtonLink to={paths.findTalent}>Find Talent</ButtonLink>}
      >
        The link may be mistyped. A search takes any town, postcode or county.
      </EmptyState>
    </Page>
  ) : (
    <Page title="Find Talent">
      <QueryState query={query} errorMessage="These athletes could not be loaded.">
        {() => null}
      </QueryState>
    </Page>
  );
}

function Directory({ directory }: { directory: CallOutput<'GET /talent/directory'> }) {
  const { heading, description, filters, totalCount, list, related } = directory;
  const shortlist = useShortlist(filters);
  const query = new URLSearchParams(filters).toString();
  const searchPath = `${paths.findTalent}?${query}`;
  useEffect(() => rememberSearch(query), [query]);

  return (
    <Page
      title={heading}
      subtitle={description}
      actions={
        <ButtonLink to={searchPath} variant="secondary" icon={SlidersHorizontal}>
          {totalCount > 0 ? 'Refine this search' : 'Widen this search'}
        </ButtonLink>
      }
    >
      {list.length === 0 && (
        <EmptyState
          icon={Megaphone}
          title="Let them come to you"
          action={
            <Cluster justify="center">
              <ButtonLink to={requestPath(filters)}>Post a Request</ButtonLink>
              <ButtonLink to={paths.signup} variant="secondary">
                Join as a player
              </ButtonLink>
            </Cluster>
          }
        >
          Say what you need, for free. Players who fit send you their prices, including those who
          join later.
        </EmptyState>
      )}
      {list.length > 0 && (
        <ul aria-label="Athletes" className={resultStyles.list}>
          {list.map((row) => (
            <AthleteResult key={row.id} row={row} hours={1} shortlist={shortlist} />
          ))}
        </ul>
      )}
      {totalCount > list.length && (
        <Cluster justify="center">
          <ButtonLink to={`${searchPath}&page=2`}>
            See the other {formatCount(totalCount - list.length)}
          </ButtonLink>
        </Cluster>
      )}
      <ShortlistBar shortlist={shortlist} />
      {related.map((group) => (
        <RelatedLinks key={group.heading} {...group} />
      ))}
      <PlaceCredit />
    </Page>
  );
}
