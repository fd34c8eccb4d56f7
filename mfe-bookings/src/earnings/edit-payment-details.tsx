import { lazy } from 'react';
import { DialogButton } from '../invoices/dialog-button';
import { useIsAdministrator } from './use-is-administrator';

const PaymentDetailsDialog = lazy(() => import('./payment-details-dialog'));

export function EditPaymentDetails({ saved }: { saved: string | null }) {
  if (!useIsAdministrator()) return null;
  return (
    <DialogButton dialog={(close) => <PaymentDetailsDialog saved={saved} onClose={close} />}>
      {saved ? 'Change' : 'Add'} Payment Details
    </DialogButton>
  );
}
