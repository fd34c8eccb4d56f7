import { REQUEST_FAILED } from '@touchline/shared/contracts';
import { Alert, errorAlert, Modal, type ButtonProps } from '@touchline/shared/ui';
import { useMutation } from '@tanstack/react-query';
import { DialogButton } from './dialog-button';

interface Question {
  title: string;
  explanation: string;
  confirm: string;
  /** Makes the call, which is harmless if repeated. */
  send: () => Promise<unknown>;
}

function Confirmation({
  title,
  explanation,
  confirm,
  send,
  onClose,
}: Question & { onClose: () => void }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: send, onSuccess: onClose });
  const alert = errorAlert(error, REQUEST_FAILED);
  return (
    <Modal
      title={title}
      messages={[explanation]}
      buttonTexts={{ ok: confirm, cancel: 'Back' }}
      busy={isPending}
      onClose={({ result }) => (result === 'ok' ? mutate() : onClose())}
    >
      {alert && <Alert {...alert} />}
    </Modal>
  );
}

/** A button that asks before it makes its call. */
export function ConfirmButton({ question, ...button }: ButtonProps & { question: Question }) {
  return (
    <DialogButton {...button} dialog={(close) => <Confirmation {...question} onClose={close} />} />
  );
}
