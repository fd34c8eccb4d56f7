import { useId, type ReactNode, type Ref } from 'react';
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
  /** Given the first card, so that a form can focus the group. */
  ref?: Ref<HTMLInputElement>;
}

export function RadioCards<Value extends string | number>({
  options,
  value,
  onChange,
  min,
  ref,
  ...field
}: RadioCardsProps<Value>) {
  const name = useId();
  return (
    <Fieldset {...field}>
      <Grid gap={12} min={min}>
        {options.map((option, index) => (
          <ChoiceCard
            key={option.value}
            {...option}
            ref={index === 0 ? ref : undefined}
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
