import { useId, type ReactNode } from 'react';
import { ChoiceCard } from './choice-card';
import { Fieldset, type FieldProps } from './field';
import { Grid } from './layout';

export interface RadioCardsProps<Value> extends FieldProps {
  options: readonly {
    value: Value;
    label: ReactNode;
    description?: ReactNode;
    disabled?: boolean;
  }[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  /** The narrowest that a card may be before they stack, in pixels. */
  min?: number;
}

export function RadioCards<Value extends string | number>({
  options,
  value,
  onChange,
  min,
  ...field
}: RadioCardsProps<Value>) {
  const name = useId();
  return (
    <Fieldset {...field}>
      <Grid gap={12} min={min}>
        {options.map((option) => (
          <ChoiceCard
            key={option.value}
            {...option}
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
        ))}
      </Grid>
    </Fieldset>
  );
}
