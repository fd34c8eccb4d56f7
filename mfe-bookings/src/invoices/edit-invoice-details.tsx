import type { ButtonProps } from '@touchline/shared/ui';
import { lazy } from 'react';
import { useIsAdministrator } from '../earnings/use-is-administrator';
import { DialogButton } from './dialog-button';

const InvoiceDetailsDialog = lazy(() => import('./invoice-details-dialog'));

export function EditInvoiceDetails(button: ButtonProps) {
  if (!useIsAdministrator()) return null;
  return <DialogButton {...button} dialog={(close) => <InvoiceDetailsDialog onClose={close} />} />;
}
