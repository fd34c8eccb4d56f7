import { useId } from 'react';
import { GROUP_LIMITS } from '../contracts/clubs/partnership';
import { Field, Input } from '../ui';

interface GroupFieldProps {
  label: string;
  /** The club's groups, to suggest. */
  groups: string[];
  value: string;
  onChange: (name: string) => void;
}

export function GroupField({ label, groups, value, onChange }: GroupFieldProps) {
  const listId = useId();
  return (
    <Field label={label} hint="A new group or one that you have, such as Women's or Former.">
      <Input
        list={listId}
        autoComplete="off"
        maxLength={GROUP_LIMITS.nameLength}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={listId}>
        {groups.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Field>
  );
}
