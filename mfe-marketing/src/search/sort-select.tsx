import { SEARCH_SORTS, type SearchSort } from '@touchline/shared/contracts/talent/talent-rules';
import { SelectChip } from './select-chip';
import type { Filters } from './use-filters';

const LABELS: Record<SearchSort, string> = {
  recommended: 'Recommended',
  nearest: 'Nearest',
  price: 'Lowest price',
  following: 'Largest following',
};

export function SortSelect({ filters, sort }: { filters: Filters; sort: SearchSort }) {
  return (
    <SelectChip
      // An order that nobody chose is not sent with the form, as the next search may have a better one.
      name={filters.applied.sort && 'sort'}
      label="Sort by"
      text={`Sort by ${LABELS[sort].toLowerCase()}`}
      value={sort}
      onChange={(event) => filters.apply({ sort: event.target.value })}
    >
      {SEARCH_SORTS.filter((each) => each !== 'nearest' || filters.applied.place).map((each) => (
        <option key={each} value={each}>
          {LABELS[each]}
        </option>
      ))}
    </SelectChip>
  );
}
