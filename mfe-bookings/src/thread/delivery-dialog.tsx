import { useAction } from '@touchline/shared/api';
import { describeDeliverable } from '@touchline/shared/contracts/bookings/describe-extras';
import type { Deliverable } from '@touchline/shared/contracts/bookings/extras';
import { deliveryForm } from '@touchline/shared/contracts/bookings/job-forms';
import { TextareaField, useZodForm } from '@touchline/shared/forms';
import { FormDialog } from './form-dialog';

interface DeliveryDialogProps {
  guid: string;
  deliverable: Deliverable;
  onClose: () => void;
}

export function DeliveryDialog({ guid, deliverable, onClose }: DeliveryDialogProps) {
  const { what, quantity } = deliverable;
  const form = useZodForm(deliveryForm, { links: '' });
  const mark = useAction('POST /enquiries/markDelivered', { onSuccess: onClose });

  return (
    <FormDialog
      title="Mark this done?"
      explanation={`${describeDeliverable(deliverable)}. The buyer is told at once.`}
      confirm="Yes, It's Done"
      form={form}
      sending={mark}
      onSubmit={() => mark.mutate({ guid, what, ...form.getValues() })}
      onClose={onClose}
    >
      <TextareaField
        name="links"
        label={quantity > 1 ? 'Links' : 'Link'}
        hint={`Where the buyer can see it${quantity > 1 ? ', one a line' : ''}.`}
        optional
        rows={Math.min(quantity, 3) + 1}
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
      />
    </FormDialog>
  );
}
