import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Alert } from '@touchline/shared/ui';
import { useEffect } from 'react';
import { rememberSearch } from '../enquire/last-search';
import { ShortlistBar } from '../enquire/shortlist';
import { useShortlist } from '../enquire/use-shortlist';
import { AthleteResult } from './athlete-result';
import resultStyles from './athlete-result.module.css';
import { describePlace } from './describe-place';
import { JobFilters } from './job-filters';
import { NoResults } from './no-results';
import { Results } from './results';
import { SearchForm } from './search-form';
import { SortSelect } from './sort-select';
import { SportLinks } from './sport-links';
import type { Filters } from './use-filters';

export function AthleteSearch({ filters }: { filters: Filters }) {
  const { kind, ...input } = filters.applied;
  const search = useCall('GET /talent/search', input, { placeholderData: keepPreviousData });
  const { data: found } = search;
  const { data: options } = useCall('GET /talent/options');
  // A chosen topic has its chip. One that was read from the typed words must be said.
  const typedTopic = input.topic
    ? null
    : options?.topics.find(({ slug }) => slug === found?.understood.topic);

  const job = { ...input, topic: found?.understood.topic ?? '' };
  const shortlist = useShortlist(job);
  const query = new URLSearchParams(job).toString();
  useEffect(() => rememberSearch(query), [query]);

  return (
    <>
      <SearchForm
        filters={filters}
        placeholder="Try “former rugby player golf day”"
        hasDate
        sportCounts={found?.counts.sport}
        understoodSport={found?.understood.sport}
      >
        <JobFilters filters={filters} found={found} />
        <SortSelect filters={filters} sort={found?.understood.sort ?? 'recommended'} />
      </SearchForm>
      {input.topic && !search.isPlaceholderData && found?.understood.topic === null && (
        <Alert tone="info">That topic is no longer offered, so this search is for any topic.</Alert>
      )}
      <Results
        filters={filters}
        search={search}
        summarise={({ totalCount, understood }) =>
          [
            countOf(totalCount, 'athlete'),
            understood.correctedText && `for “${understood.correctedText}”`,
            typedTopic && !understood.correctedText && `for ${typedTopic.name}`,
            describePlace(understood),
          ]
            .filter(Boolean)
            .join(' ')
        }
        listClassName={resultStyles.list}
        empty={
          <NoResults
            filters={filters}
            noun="athlete"
            nearest={found?.nearest}
            understood={found?.understood}
          />
        }
      >
        {({ list, understood }) =>
          list.map((row) => (
            <AthleteResult
              key={row.id}
              row={row}
              hours={understood.hours}
              hasTopic={understood.topic !== null}
              shortlist={shortlist}
            />
          ))
        }
      </Results>
      <ShortlistBar shortlist={shortlist} />
      {!search.isPending && <SportLinks />}
    </>
  );
}
