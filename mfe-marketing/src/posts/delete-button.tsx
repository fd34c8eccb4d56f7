import { Alert, errorAlert, IconButton, Modal } from '@touchline/shared/ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';

interface DeleteButtonProps {
  what: 'post' | 'comment';
  deletion: { isPending: boolean; error: Error | null; reset: () => void };
  onConfirm: () => void;
}

export function DeleteButton({ what, deletion, onConfirm }: DeleteButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const failure = errorAlert(deletion.error, `The ${what} was not deleted, please try again.`);

  const dismiss = () => {
    setAsking(false);
    deletion.reset();
  };

  return (
    <>
      <IconButton icon={Trash2} label={`Delete ${what}`} onClick={() => setAsking(true)} />
      <Modal
        open={isAsking}
        title={`Delete this ${what}?`}
        messages="It will be gone for everyone, and cannot be brought back."
        tone="danger"
        size="small"
        buttonTexts={{ ok: 'Delete' }}
        busy={deletion.isPending}
        onClose={({ result }) => (result === 'ok' ? onConfirm() : dismiss())}
      >
        {failure && <Alert {...failure} />}
      </Modal>
    </>
  );
}
