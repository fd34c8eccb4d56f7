import * as paths from '@touchline/shared/contracts/paths';
import { SEARCH } from '@touchline/shared/contracts/talent/talent-rules';
import { useNavigate } from '@touchline/shared/router';
import { useListParams } from '@touchline/shared/ui';
import { useState } from 'react';
import { ATHLETE_FILTERS } from './filter-names';

const NAMES = ['kind', ...ATHLETE_FILTERS] as const;

export type FilterName = (typeof NAMES)[number];
export type FilterValues = Partial<Record<FilterName, string>>;
type Changes = Partial<Record<FilterName, string | null>>;

function withoutBlanks(values: Changes): FilterValues {
  return Object.fromEntries(
    NAMES.flatMap((name) => (values[name]?.trim() ? [[name, values[name]]] : [])),
  );
}

/** The search's address with these values. */
const searchPath = (values: Changes) =>
  `${paths.findTalent}?${new URLSearchParams(withoutBlanks(values)).toString()}`.replace(/\?$/, '');

/** The filters in the address, and what has been typed into them since. */
export function useFilters() {
  const navigate = useNavigate();
  const { filters, page } = useListParams();
  const applied = withoutBlanks({
    ...filters,
    page: page > 1 ? String(Math.min(page, SEARCH.maxPage)) : null,
  });

  const [typed, setTyped] = useState({ over: applied, values: applied });
  // The address can change while someone is typing, so it replaces only the filters that it changed.
  const changed = NAMES.filter((name) => applied[name] !== typed.over[name]);
  if (changed.length > 0) {
    const arrived = Object.fromEntries(changed.map((name) => [name, applied[name]]));
    setTyped({ over: applied, values: { ...typed.values, ...arrived } });
  }

  const type = (changes: FilterValues) =>
    setTyped((current) => ({ ...current, values: { ...current.values, ...changes } }));

  return {
    applied,
    draft: typed.values,
    type,
    /** Searches with everything typed so far, from the first page. */
    apply: (changes: FilterValues = {}) => {
      type(changes);
      void navigate(searchPath({ ...typed.values, page: null, ...changes }));
    },
    /** For a link that drops every filter, whether applied or only typed. */
    clearingLink: {
      to: searchPath({ kind: applied.kind }),
      onClick: () => setTyped({ over: applied, values: withoutBlanks({ kind: applied.kind }) }),
    },
    /** The address of the present search with some filters changed. */
    pathWith: (changes: Changes) => searchPath({ ...applied, page: null, ...changes }),
  };
}

export type Filters = ReturnType<typeof useFilters>;
