import { invalidate, useAction } from '@touchline/shared/api';
import { Alert, Button, errorAlert, Modal } from '@touchline/shared/ui';
import { useState } from 'react';

export function CancelUnpaid({ guid, buyer }: { guid: string; buyer: string }) {
  const [isAsking, setAsking] = useState(false);
  const cancel = useAction('POST /cardPayments/cancelUnpaid', {
    onSuccess: () => setAsking(false),
  });
  const alert = errorAlert(cancel.error, 'Error cancelling the booking, please try again.');

  function close() {
    setAsking(false);
    if (cancel.error) void invalidate('GET /cardPayments/get');
  }

  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(true)}>
        Cancel as Unpaid
      </Button>
      <Modal
        open={isAsking}
        tone="danger"
        title="Cancel this unpaid booking?"
        messages={[
          `${buyer} will owe you nothing. If you have done the work, keep the booking, and we will go on asking them to pay.`,
        ]}
        buttonTexts={{ ok: 'Yes, Cancel It', cancel: 'Keep It' }}
        busy={cancel.isPending}
        onClose={({ result }) => (result === 'ok' ? cancel.mutate({ guid }) : close())}
      >
        {alert && <Alert {...alert} />}
      </Modal>
    </>
  );
}
