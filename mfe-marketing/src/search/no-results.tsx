import type { NearestSearch } from '@touchline/shared/contracts/talent/athlete';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { ButtonLink, EmptyState } from '@touchline/shared/ui';
import { SearchX } from 'lucide-react';
import type { Filters } from './use-filters';

interface NoResultsProps {
  filters: Filters;
  noun: string;
  nearest: NearestSearch | null | undefined;
}

export function NoResults({ filters, noun, nearest }: NoResultsProps) {
  if (!nearest) {
    return (
      <EmptyState icon={SearchX} title={`No ${noun}s yet`}>
        They appear here as soon as their profiles are public. Please come back soon.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={SearchX}
      title={`No ${noun}s match that search`}
      action={
        <ButtonLink to={filters.pathWith(nearest.changes)}>
          Show {countOf(nearest.totalCount, noun)}
        </ButtonLink>
      }
    >
      You will find some if you {new Intl.ListFormat('en-GB').format(nearest.descriptions)}.
    </EmptyState>
  );
}
