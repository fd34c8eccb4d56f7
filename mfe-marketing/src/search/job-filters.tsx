import { useCall } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import { CAREER_LABELS, CAREERS } from '@touchline/shared/contracts/talent/talent-rules';
import { Field, Input } from '@touchline/shared/ui';
import { FilterSelect } from './filter-select';
import styles from './job-filters.module.css';
import type { Filters } from './use-filters';

interface JobFiltersProps {
  filters: Filters;
  found: CallOutput<'GET /talent/search'> | undefined;
}

/** The filters that only athletes have: who they are, and the job that they would do. */
export function JobFilters({ filters, found }: JobFiltersProps) {
  const { data: options } = useCall('GET /talent/options');
  return (
    <>
      <FilterSelect
        filters={filters}
        name="career"
        label="Current or former"
        any="Either"
        choices={CAREERS.map((slug) => ({ slug, name: CAREER_LABELS[slug] }))}
        counts={found?.counts.career}
      />
      <FilterSelect
        filters={filters}
        name="interest"
        label="Interest"
        any="Any interest"
        choices={options?.interests}
        counts={found?.counts.interest}
        understood={found?.understood.interest}
      />
      <div className={styles.topic}>
        <FilterSelect
          filters={filters}
          name="topic"
          label="Topic"
          any="Any topic"
          choices={options?.topics}
          counts={found?.counts.topic}
          understood={found?.understood.topic}
        />
      </div>
      <div className={styles.cost}>
        <Field label="Free on">
          <Input
            type="date"
            max="9999-12-31"
            value={filters.draft.date ?? ''}
            onChange={(event) => filters.type({ date: event.target.value })}
          />
        </Field>
        <Field label="Hours">
          <Input
            inputMode="decimal"
            placeholder="1"
            value={filters.draft.hours ?? ''}
            onChange={(event) => filters.type({ hours: event.target.value })}
          />
        </Field>
        <Field label="Budget">
          <Input
            inputMode="decimal"
            before="£"
            placeholder="No limit"
            value={filters.draft.budget ?? ''}
            onChange={(event) => filters.type({ budget: event.target.value })}
          />
        </Field>
      </div>
    </>
  );
}
