import { MAX_FIELD_LENGTH } from '@touchline/shared/contracts';
import { Button, Cluster, Field, Input } from '@touchline/shared/ui';
import { Search } from 'lucide-react';
import { useForm } from 'react-hook-form';

interface SearchBoxProps {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}

export function SearchBox({ label, value, onSearch }: SearchBoxProps) {
  const { register, handleSubmit } = useForm({ values: { text: value } });
  return (
    <form role="search" onSubmit={handleSubmit(({ text }) => onSearch(text.trim()))}>
      <Cluster align="end" style={{ flexWrap: 'nowrap' }}>
        <Field label={label}>
          <Input
            type="search"
            before={<Search size={18} />}
            maxLength={MAX_FIELD_LENGTH}
            {...register('text')}
          />
        </Field>
        <Button type="submit" variant="secondary">
          Search
        </Button>
      </Cluster>
    </form>
  );
}
