import { useCall } from '@touchline/shared/api';
import { MAX_FIELD_LENGTH } from '@touchline/shared/contracts';
import { Button, Field, Input, Select } from '@touchline/shared/ui';
import { Search } from 'lucide-react';
import { useForm } from 'react-hook-form';
import styles from './audit.module.css';

type Filters = Record<'q' | 'action' | 'from' | 'to', string>;

interface AuditFiltersProps {
  values: Filters;
  onApply: (values: Filters) => void;
}

export function AuditFilters({ values, onApply }: AuditFiltersProps) {
  const { data: logged = [] } = useCall('GET /audit/actions', {}, { staleTime: 0 });
  const { register, handleSubmit } = useForm({ values });
  const apply = handleSubmit((typed) => onApply(typed));
  // A select forgets a value that has no option, as one from the address would until they load.
  const isOffered = !values.action || logged.some(({ action }) => action === values.action);
  const actions = isOffered
    ? logged
    : [...logged, { action: values.action, description: values.action }];

  return (
    <form role="search" className={styles.filters} onSubmit={apply}>
      <Field label="Search" className={styles.search}>
        <Input
          type="search"
          before={<Search size={18} />}
          placeholder="Name, email or event"
          maxLength={MAX_FIELD_LENGTH}
          {...register('q')}
        />
      </Field>
      <Field label="Event" className={styles.wide}>
        <Select {...register('action', { onChange: () => void apply() })}>
          <option value="">Any event</option>
          {actions.map(({ action, description }) => (
            <option key={action} value={action}>
              {description}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="From">
        <Input type="date" {...register('from')} />
      </Field>
      <Field label="To">
        <Input type="date" {...register('to')} />
      </Field>
      <Button type="submit">Search</Button>
    </form>
  );
}
