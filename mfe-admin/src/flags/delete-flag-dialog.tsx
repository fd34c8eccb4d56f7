import { invalidate, useAction } from '@touchline/shared/api';
import { describeWithoutFlag } from '@touchline/shared/contracts/flags/describe-flag';
import type { Flag } from '@touchline/shared/contracts/flags/flag';
import { errorAlert, Modal, type AlertMessage } from '@touchline/shared/ui';

interface DeleteFlagDialogProps {
  flag: Flag;
  onClose: (outcome?: AlertMessage) => void;
}

export function DeleteFlagDialog({ flag: { name, updatedAt }, onClose }: DeleteFlagDialogProps) {
  const remove = useAction('POST /releases/deleteFlag', {
    onSuccess: () => onClose({ tone: 'success', messages: [`The flag ${name} has been deleted.`] }),
    onError(error) {
      void invalidate('GET /releases/listFlags');
      onClose(errorAlert(error, 'Error deleting the flag'));
    },
  });

  return (
    <Modal
      title={`Delete ${name}?`}
      messages={describeWithoutFlag(name)}
      tone="danger"
      buttonTexts={{ ok: 'Delete Flag' }}
      busy={remove.isPending}
      onClose={({ result }) =>
        result === 'ok' ? remove.mutate({ name, expectedUpdatedAt: updatedAt }) : onClose()
      }
    />
  );
}
