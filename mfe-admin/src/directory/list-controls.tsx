import { Field, SearchInput, Select } from '@touchline/shared/ui';
import styles from './directory.module.css';
import type { DirectoryParams } from './use-directory-params';

const SELECTS = [
  ['show', 'Show'],
  ['sort', 'Sort by'],
] as const;

export function ListControls({ params, searches }: { params: DirectoryParams; searches: string }) {
  const { search, choices, setFilters } = params;

  return (
    <div role="search" className={styles.controls}>
      <Field label="Search" className={styles.search}>
        <SearchInput
          value={search}
          placeholder={searches}
          onSearch={(q) => setFilters({ q }, { replace: true })}
        />
      </Field>
      {SELECTS.map(([name, label]) => (
        <Field key={name} label={label}>
          <Select
            value={params[name]}
            onChange={({ target }) => setFilters({ [name]: target.value })}
          >
            {Object.entries<{ label: string }>(choices[name]).map(([value, choice]) => (
              <option key={value} value={value}>
                {choice.label}
              </option>
            ))}
          </Select>
        </Field>
      ))}
    </div>
  );
}
