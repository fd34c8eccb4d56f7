import {
  requestPath,
  type RequestParameters,
} from '@touchline/shared/contracts/requests/request-path';
import type { NearestSearch } from '@touchline/shared/contracts/talent/athlete';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { ButtonLink, Cluster, EmptyState } from '@touchline/shared/ui';
import { SearchX } from 'lucide-react';
import type { Filters } from './use-filters';

interface NoResultsProps {
  filters: Filters;
  noun: string;
  nearest: NearestSearch | null | undefined;
  /** What the search made of the typed words. */
  understood?: Pick<RequestParameters, 'sport' | 'topic'>;
}

export function NoResults({ filters, noun, nearest, understood }: NoResultsProps) {
  const job = { ...filters.applied, sport: understood?.sport, topic: understood?.topic };
  return (
    <EmptyState
      icon={SearchX}
      title={nearest ? `No ${noun}s match that search` : `No ${noun}s yet`}
      action={
        <Cluster justify="center">
          {nearest && (
            <ButtonLink to={filters.pathWith(nearest.changes)}>
              Show {countOf(nearest.totalCount, noun)}
            </ButtonLink>
          )}
          <ButtonLink to={requestPath(job)} variant={nearest ? 'secondary' : 'primary'}>
            Post a Request
          </ButtonLink>
        </Cluster>
      }
    >
      {nearest && (
        <p>
          You will find some if you {new Intl.ListFormat('en-GB').format(nearest.descriptions)}.
        </p>
      )}
      <p>
        Post a free request, and players who fit send you their prices, including those who join
        later.
      </p>
    </EmptyState>
  );
}
