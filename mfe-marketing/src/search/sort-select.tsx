import { SEARCH_SORTS, type SearchSort } from '@touchline/shared/contracts/talent/talent-rules';
import { Field, Select } from '@touchline/shared/ui';
import styles from './results.module.css';
import type { Filters } from './use-filters';

const LABELS: Record<SearchSort, string> = {
  recommended: 'Recommended',
  nearest: 'Nearest',
  price: 'Lowest price',
  following: 'Largest following',
};

export function SortSelect({ filters, sort }: { filters: Filters; sort: SearchSort }) {
  return (
    <Field label="Sort by" className={styles.sort}>
      <Select value={sort} onChange={(event) => filters.apply({ sort: event.target.value })}>
        {SEARCH_SORTS.filter((each) => each !== 'nearest' || filters.applied.place).map((each) => (
          <option key={each} value={each}>
            {LABELS[each]}
          </option>
        ))}
      </Select>
    </Field>
  );
}
