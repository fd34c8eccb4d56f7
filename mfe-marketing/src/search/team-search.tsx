import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { describePlace } from './describe-place';
import { TEAM_FILTERS } from './filter-names';
import { NoResults } from './no-results';
import { Results } from './results';
import { SearchForm } from './search-form';
import { TeamResult } from './team-result';
import styles from './team-result.module.css';
import type { Filters } from './use-filters';

export function TeamSearch({ filters }: { filters: Filters }) {
  const input = Object.fromEntries(TEAM_FILTERS.map((name) => [name, filters.applied[name]]));
  const search = useCall('GET /talent/searchTeams', input, { placeholderData: keepPreviousData });

  return (
    <>
      <SearchForm
        filters={filters}
        placeholder="Club name or sport"
        sportCounts={search.data?.counts.sport}
        understoodSport={search.data?.understood.sport}
      />
      <Results
        filters={filters}
        search={search}
        summarise={({ totalCount, understood }) =>
          [countOf(totalCount, 'team'), describePlace(understood)]
            .filter(Boolean)
            .join(', those ') + (understood.place ? ' first' : '')
        }
        listClassName={styles.list}
        empty={
          <NoResults
            filters={filters}
            noun="team"
            nearest={search.data?.nearest}
            understood={search.data?.understood}
          />
        }
      >
        {({ list }) => list.map((club) => <TeamResult key={club.id} club={club} />)}
      </Results>
    </>
  );
}
