import { useAction } from '@touchline/shared/api';
import { dayDetailsForm } from '@touchline/shared/contracts/bookings/job-forms';
import { PhoneField, TextareaField, useZodForm } from '@touchline/shared/forms';
import { useState } from 'react';
import { FormDialog } from './form-dialog';

interface DayDetailsDialogProps {
  guid: string;
  venue: string;
  phone: string;
  onClose: () => void;
}

export default function DayDetailsDialog({ guid, onClose, ...saved }: DayDetailsDialogProps) {
  const [opened] = useState(saved);
  const form = useZodForm(dayDetailsForm, opened);
  const save = useAction('POST /enquiries/saveDayDetails', { onSuccess: onClose });

  function submit() {
    const { venue, phone } = form.getValues();
    // The other side may have given the address since this opened.
    save.mutate({ guid, phone, venue: venue === opened.venue ? undefined : venue });
  }

  return (
    <FormDialog
      title="Details for the day"
      explanation="The other side sees these at once, and again in their reminder."
      confirm="Save Details"
      form={form}
      sending={save}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextareaField
        name="venue"
        label="Venue address"
        hint="With its postcode."
        optional
        rows={3}
      />
      <PhoneField name="phone" label="Your phone for the day" optional />
    </FormDialog>
  );
}
