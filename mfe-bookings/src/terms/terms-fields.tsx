import { DateField, FieldRow, TextField, TownField } from '@touchline/shared/forms';

export function TimeAndPlaceFields() {
  return (
    <>
      <FieldRow>
        <DateField name="date" label="Date" />
        <TextField name="time" label="Start time (UK)" type="time" />
        <TextField name="hours" label="Hours" inputMode="decimal" />
      </FieldRow>
      <TownField name="place" label="Place" hint="A town, a venue, or Online." />
    </>
  );
}

export function MoneyFields() {
  return (
    <FieldRow>
      <TextField name="fee" label="Fee" before="£" inputMode="decimal" />
      <TextField name="travel" label="Travel costs" before="£" inputMode="decimal" optional />
    </FieldRow>
  );
}
