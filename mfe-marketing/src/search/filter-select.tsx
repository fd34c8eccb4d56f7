import { formatCount } from '@touchline/shared/contracts';
import { SelectChip } from './select-chip';
import type { FilterName, Filters } from './use-filters';

interface FilterSelectProps {
  filters: Filters;
  name: FilterName;
  label: string;
  /** The label of the option that clears the filter. */
  any: string;
  choices: { slug: string; name: string }[] | undefined;
  counts?: Record<string, number>;
  /** The choice that the server matched to an inexact value in the URL. */
  understood?: string | null;
}

export function FilterSelect(props: FilterSelectProps) {
  const { filters, name, label, any, choices = [], counts, understood } = props;
  const typed = filters.draft[name] ?? '';
  const isOffered = (value: string) => value === '' || choices.some(({ slug }) => slug === value);
  const value = isOffered(typed) || understood === undefined ? typed : (understood ?? '');

  return (
    <SelectChip
      name={name}
      label={label}
      text={value ? (choices.find(({ slug }) => slug === value)?.name ?? value) : label}
      isSet={value !== ''}
      value={value}
      onChange={(event) => filters.apply({ [name]: event.target.value })}
    >
      <option value="">{any}</option>
      {!isOffered(value) && <option>{value}</option>}
      {choices.map(({ slug, name }) => (
        <option key={slug} value={slug}>
          {counts ? `${name} (${formatCount(counts[slug] ?? 0)})` : name}
        </option>
      ))}
    </SelectChip>
  );
}
