import { useCall } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { reachChoices } from '@touchline/shared/contracts/talent/describe-figures';
import { SEARCH } from '@touchline/shared/contracts/talent/talent-rules';
import { Button, Field, Input, TownInput } from '@touchline/shared/ui';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { FilterSelect } from './filter-select';
import styles from './search-form.module.css';
import type { Filters } from './use-filters';

interface SearchFormProps {
  filters: Filters;
  placeholder: string;
  /** Whether to ask when. */
  hasDate?: boolean;
  sportCounts: Record<string, number> | undefined;
  understoodSport: string | null | undefined;
  /** More chips. */
  children?: ReactNode;
}

export function SearchForm(props: SearchFormProps) {
  const { filters, placeholder, hasDate, sportCounts, understoodSport, children } = props;
  const { data: options } = useCall('GET /talent/options');
  const sports = options && [...options.sports, ...options.sportFamilies];
  const distances = reachChoices(Number(filters.applied.miles) || undefined);

  return (
    <form
      role="search"
      action={paths.findTalent}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        filters.apply();
      }}
    >
      {filters.applied.kind && <input type="hidden" name="kind" value={filters.applied.kind} />}
      <div className={styles.lead}>
        <Field label="What" className={styles.what}>
          <Input
            type="search"
            name="q"
            placeholder={placeholder}
            maxLength={SEARCH.maxTextLength}
            value={filters.draft.q ?? ''}
            onChange={(event) => filters.type({ q: event.target.value })}
          />
        </Field>
        <Field label="Where" className={styles.where}>
          <TownInput
            name="place"
            withAreas
            before={null}
            placeholder="Town or postcode"
            value={filters.draft.place ?? ''}
            onChange={(town) => filters.type({ place: town })}
            onPick={(town) => filters.apply({ place: town })}
          />
        </Field>
        {hasDate && (
          <Field label="When" className={styles.when}>
            <Input
              type="date"
              name="date"
              max="9999-12-31"
              value={filters.draft.date ?? ''}
              onChange={(event) => filters.type({ date: event.target.value })}
            />
          </Field>
        )}
        <Button type="submit" icon={Search} className={styles.submit}>
          Search
        </Button>
      </div>
      <div role="group" aria-label="Filters" className={styles.chips}>
        <FilterSelect
          filters={filters}
          name="sport"
          label="Sport"
          any="Any sport"
          choices={sports}
          counts={sportCounts}
          understood={understoodSport}
        />
        <FilterSelect
          filters={filters}
          name="miles"
          label="Distance"
          any="Any distance"
          choices={distances.map(({ miles, label }) => ({ slug: String(miles), name: label }))}
        />
        {children}
      </div>
    </form>
  );
}
