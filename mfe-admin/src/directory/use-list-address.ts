import { useSearchParams } from '@touchline/shared/router';

const PAGE_SIZE = 25;
const MAX_PAGE = 1_000_000;

type Filters = Record<string, string | number | boolean>;

/** A list's choices, each by its word in the address. The first of each is the default. */
export interface ListChoices {
  sort: Record<string, { label: string; sortBy: string; sortByDescending?: true }>;
  show: Record<string, { label: string; filters?: Filters }>;
}

export const BY_AGE_OR_NAME: ListChoices['sort'] = {
  newest: { label: 'Newest first', sortBy: 'CreatedDate', sortByDescending: true },
  oldest: { label: 'Oldest first', sortBy: 'CreatedDate' },
  name: { label: 'Name, A to Z', sortBy: 'Name' },
  'name-reversed': { label: 'Name, Z to A', sortBy: 'Name', sortByDescending: true },
};

function chosen<Choice>(choices: Record<string, Choice>, word: string | null) {
  const entries = Object.entries(choices);
  const [key, choice] = entries.find(([each]) => each === word) ?? entries[0] ?? [];
  return { key, choice };
}

/** The search, filter, order and page that the address holds, and the request for them. */
export function useListAddress(choices: ListChoices) {
  const [params, setParams] = useSearchParams();
  const search = params.get('q') ?? '';
  const sort = chosen(choices.sort, params.get('sort'));
  const show = chosen(choices.show, params.get('show'));
  const page = Math.min(Math.max(Math.trunc(Number(params.get('page'))) || 1, 1), MAX_PAGE);

  /** Any change but of the page goes back to the first. */
  function change(name: 'q' | 'sort' | 'show' | 'page', value: string) {
    // The router's copy of the address lags behind a change made just before.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: name === 'q' });
  }

  const { sortBy, sortByDescending } = sort.choice ?? {};
  const request = {
    page,
    pageSize: PAGE_SIZE,
    sortBy,
    sortByDescending,
    searchString: search,
    extraFilters: show.choice?.filters,
  };
  return { choices, search, sort: sort.key, show: show.key, request, change };
}

export type ListAddress = ReturnType<typeof useListAddress>;
