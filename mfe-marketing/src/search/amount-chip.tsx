import { clsx } from 'clsx';
import { useId } from 'react';
import styles from './chip.module.css';
import type { FilterName, Filters } from './use-filters';

interface AmountChipProps {
  filters: Filters;
  name: FilterName;
  label: string;
  unit?: string;
  placeholder: string;
  /** In characters. */
  width: number;
}

export function AmountChip({ filters, name, label, unit, placeholder, width }: AmountChipProps) {
  const id = useId();
  return (
    <div className={clsx(styles.chip, filters.applied[name] && styles.set)}>
      <label htmlFor={id}>{label}</label>
      {unit}
      <input
        id={id}
        name={name}
        inputMode="decimal"
        enterKeyHint="search"
        placeholder={placeholder}
        style={{ width: `${width}ch` }}
        value={filters.draft[name] ?? ''}
        onChange={(event) => filters.type({ [name]: event.target.value })}
      />
    </div>
  );
}
