import { useAction } from '@touchline/shared/api';
import { paymentDetailsForm } from '@touchline/shared/contracts/bookings/payment-forms';
import { TextareaField, useZodForm } from '@touchline/shared/forms';
import { FormDialog } from '../thread/form-dialog';

interface PaymentDetailsDialogProps {
  saved: string | null;
  onClose: () => void;
}

export default function PaymentDetailsDialog({ saved, onClose }: PaymentDetailsDialogProps) {
  const form = useZodForm(paymentDetailsForm, { paymentDetails: saved ?? '' });
  const save = useAction('POST /earnings/savePaymentDetails', { onSuccess: onClose });
  return (
    <FormDialog
      title="How you are paid directly"
      explanation="Only those who are to pay you see this."
      confirm="Save Details"
      form={form}
      sending={save}
      onSubmit={() => save.mutate(form.getValues())}
      onClose={onClose}
    >
      <TextareaField
        name="paymentDetails"
        label="Payment details"
        hint="Such as your account name, sort code and account number."
        rows={4}
      />
    </FormDialog>
  );
}
