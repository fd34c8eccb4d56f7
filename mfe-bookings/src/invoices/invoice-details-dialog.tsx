import { useAction, useCall } from '@touchline/shared/api';
import { TenantType, type CallOutput } from '@touchline/shared/contracts';
import { invoiceDetailsForm } from '@touchline/shared/contracts/invoices/invoice-forms';
import { TextareaField, TextField, useZodForm } from '@touchline/shared/forms';
import { useSignedInUser } from '@touchline/shared/session';
import { Alert, errorAlert } from '@touchline/shared/ui';
import { FormDialog } from '../thread/form-dialog';

interface DetailsFormProps {
  saved: CallOutput<'GET /invoices/details'>;
  onClose: () => void;
}

function DetailsForm({ saved: { legalName, address, vatNumber }, onClose }: DetailsFormProps) {
  const isPlayer = useSignedInUser().currentTenant.tenantAccountType === TenantType.Individual;
  const form = useZodForm(invoiceDetailsForm, {
    legalName: legalName ?? '',
    address: address ?? '',
    vatNumber: vatNumber ?? '',
  });
  const save = useAction('POST /invoices/saveDetails', { onSuccess: onClose });

  return (
    <FormDialog
      title="Invoice details"
      explanation="These go on your invoices from now on, where the other side of the booking sees them."
      confirm="Save Details"
      form={form}
      sending={save}
      onSubmit={() => save.mutate(form.getValues())}
      onClose={onClose}
    >
      <TextField
        name="legalName"
        label="Name on invoices"
        hint="If it is not your name here, such as a limited company."
        autoComplete="organization"
        optional
      />
      <TextareaField
        name="address"
        label="Address"
        hint={isPlayer ? 'With its postcode. It need not be your home.' : 'With its postcode.'}
        autoComplete="street-address"
        rows={4}
      />
      <TextField
        name="vatNumber"
        label="VAT number"
        hint={
          isPlayer ? 'Only if you are registered. VAT is then added to your prices.' : undefined
        }
        optional
      />
    </FormDialog>
  );
}

export default function InvoiceDetailsDialog({ onClose }: { onClose: () => void }) {
  // The form starts from what it is given, so it waits for a fresh reply.
  const { data, error } = useCall('GET /invoices/details', {}, { gcTime: 0 });
  const alert = errorAlert(error, 'Error getting your invoice details');
  return data ? <DetailsForm saved={data} onClose={onClose} /> : alert && <Alert {...alert} />;
}
