import { useAction } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import { receiptForm } from '@touchline/shared/contracts/bookings/payment-forms';
import { DateField, useZodForm } from '@touchline/shared/forms';
import { FormDialog } from '../thread/form-dialog';

interface ReceiptDialogProps {
  guid: string;
  pence: number;
  payer: string;
  onClose: () => void;
}

export default function ReceiptDialog({ guid, pence, payer, onClose }: ReceiptDialogProps) {
  const form = useZodForm(receiptForm, { receivedOn: '' });
  const mark = useAction('POST /earnings/markReceived', { onSuccess: onClose });
  return (
    <FormDialog
      title={`Have you received ${formatPence(pence)}?`}
      explanation={`This records that ${payer} has paid you.`}
      confirm="Yes, Received"
      form={form}
      sending={mark}
      onSubmit={() => mark.mutate({ guid, receivedOn: form.getValues('receivedOn') || undefined })}
      onClose={onClose}
    >
      <DateField name="receivedOn" label="Date received" hint="If it was not today." optional />
    </FormDialog>
  );
}
