import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { USAGE_NAMES } from '@touchline/shared/contracts/bookings/describe-extras';
import { DateField, FieldRow, SelectField, TextField } from '@touchline/shared/forms';
import { Button, Cluster, Fieldset, IconButton } from '@touchline/shared/ui';
import { Plus, Trash2 } from 'lucide-react';
import { useId } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import styles from './extras-fields.module.css';

const COMMON = [
  'Instagram post',
  'Instagram story',
  'TikTok video',
  'Video message',
  'Signed shirt',
];
const SCOPES = Object.entries(USAGE_NAMES).map(([value, label]) => ({ value, label }));

function DeliverableFields() {
  const { fields, append, remove } = useFieldArray({ name: 'deliverables' });
  const suggestions = useId();

  return (
    <Fieldset label="Deliverables" optional>
      {fields.map(({ id }, index) => (
        <div key={id} role="group" aria-label={`Deliverable ${index + 1}`} className={styles.row}>
          <TextField name={`deliverables.${index}.what`} label="What" list={suggestions} />
          <IconButton
            icon={Trash2}
            label={`Remove deliverable ${index + 1}`}
            onClick={() => remove(index)}
          />
          <div className={styles.details}>
            <TextField
              name={`deliverables.${index}.quantity`}
              label="How many"
              inputMode="numeric"
            />
            <DateField name={`deliverables.${index}.dueDate`} label="Due by" optional />
          </div>
        </div>
      ))}
      <datalist id={suggestions}>
        {COMMON.map((what) => (
          <option key={what} value={what} />
        ))}
      </datalist>
      {fields.length < BOOKING_LIMITS.deliverables && (
        <Cluster>
          <Button
            variant="secondary"
            icon={Plus}
            onClick={() => append({ what: '', quantity: '1', dueDate: '' })}
          >
            {fields.length > 0 ? 'Add Another' : 'Add a Post, Video or Item'}
          </Button>
        </Cluster>
      )}
    </Fieldset>
  );
}

/** The fields of `extrasForm`. Start the form from `typedExtras`. */
export function ExtrasFields() {
  const scope: unknown = useWatch({ name: 'usage.scope' });
  return (
    <>
      <DeliverableFields />
      <FieldRow>
        <SelectField
          name="usage.scope"
          label="Photo rights"
          hint="Where the buyer may use the player's name, photos and video."
          options={SCOPES}
        />
        {scope !== 'none' && (
          <TextField name="usage.months" label="For how many months" inputMode="numeric" />
        )}
      </FieldRow>
    </>
  );
}
