import { call } from '@touchline/shared/api';
import type { ButtonProps } from '@touchline/shared/ui';
import { lazy } from 'react';
import { ConfirmButton } from '../invoices/confirm-button';
import { DialogButton } from '../invoices/dialog-button';
import { useIsAdministrator } from './use-is-administrator';

const ReceiptDialog = lazy(() => import('./receipt-dialog'));

const DENIALS = {
  receipt: { label: 'Undo', title: 'Was it marked by mistake?', confirm: 'Yes, Undo' },
  claim: { label: 'Not Received', title: 'Has it not arrived?', confirm: 'Yes, Tell Them' },
};

interface ReceiptButtonsProps extends Pick<ButtonProps, 'size'> {
  guid: string;
  /** Still owed. None once it is received. */
  pence: number;
  payer: string;
  /** The payer says that they have paid. */
  isClaimed: boolean;
}

/** What the payee of a direct payment can say of it. */
export function ReceiptButtons({ size, isClaimed, ...payment }: ReceiptButtonsProps) {
  const { guid, pence, payer } = payment;
  const denial = pence === 0 ? DENIALS.receipt : isClaimed && DENIALS.claim;
  if (!useIsAdministrator()) return null;

  return (
    <>
      {pence > 0 && (
        <DialogButton
          size={size}
          dialog={(close) => <ReceiptDialog {...payment} onClose={close} />}
        >
          Mark Received
        </DialogButton>
      )}
      {denial && (
        <ConfirmButton
          key={denial.label}
          variant="quiet"
          size={size}
          question={{
            ...denial,
            explanation: `This tells ${payer} that the money is still owed.`,
            send: () => call('POST /earnings/markNotReceived', { guid }),
          }}
        >
          {denial.label}
        </ConfirmButton>
      )}
    </>
  );
}
