import { useAction } from '@touchline/shared/api';
import { orderNumberForm } from '@touchline/shared/contracts/invoices/invoice-forms';
import { TextField, useZodForm } from '@touchline/shared/forms';
import { FormDialog } from '../thread/form-dialog';

interface OrderNumberDialogProps {
  guid: string;
  orderNumber: string | null;
  onClose: () => void;
}

export default function OrderNumberDialog({ guid, orderNumber, onClose }: OrderNumberDialogProps) {
  const form = useZodForm(orderNumberForm, { orderNumber: orderNumber ?? '' });
  const save = useAction('POST /invoices/setOrderNumber', { onSuccess: onClose });
  return (
    <FormDialog
      title="Your order number"
      explanation="If your finance team needs a purchase order number, it goes on this booking's invoice."
      confirm="Save Number"
      form={form}
      sending={save}
      onSubmit={() => save.mutate({ guid, ...form.getValues() })}
      onClose={onClose}
    >
      <TextField name="orderNumber" label="Order number" optional />
    </FormDialog>
  );
}
