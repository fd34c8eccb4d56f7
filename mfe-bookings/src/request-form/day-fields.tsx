import { WEEKDAYS } from '@touchline/shared/contracts/requests/request-days';
import { DateField, FieldRow, SwitchField, TextField, useField } from '@touchline/shared/forms';
import { Checkbox, Fieldset, Grid } from '@touchline/shared/ui';

function WeekdayFields() {
  const { value, onChange } = useField<number[]>('weekdays');
  const chosen = value ?? [];
  return (
    <Fieldset label="Only on these days" optional>
      <Grid min={130} gap={4}>
        {WEEKDAYS.map((name, weekday) => (
          <Checkbox
            key={name}
            label={name}
            checked={chosen.includes(weekday)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...chosen, weekday] : chosen.filter((each) => each !== weekday),
              )
            }
          />
        ))}
      </Grid>
    </Fieldset>
  );
}

export function DayFields() {
  const isRange = useField<boolean>('isRange').value;
  return (
    <>
      <SwitchField name="isRange" label="My date is flexible" />
      <FieldRow>
        <DateField name="firstDay" label={isRange ? 'Earliest date' : 'Date'} />
        {isRange && <DateField name="lastDay" label="Latest date" />}
      </FieldRow>
      {isRange && <WeekdayFields />}
      <FieldRow>
        <TextField name="time" label="Start time (UK)" type="time" optional />
        <TextField name="hours" label="Hours" inputMode="decimal" optional />
      </FieldRow>
    </>
  );
}
