import { useAction } from '@touchline/shared/api';
import { REQUEST_FAILED } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { useNavigate } from '@touchline/shared/router';
import { Alert, Button, Cluster, errorAlert, Modal } from '@touchline/shared/ui';
import { useState } from 'react';
import { copyToDraft } from '../request-form/draft';
import type { OwnRequest } from './request-page';

export function RequestActions({ request }: { request: OwnRequest }) {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const close = useAction('POST /requests/close', { onSuccess: () => setAsking(false) });
  const failure = errorAlert(close.error, REQUEST_FAILED);
  if (request.status === 'Removed') return null;

  function postAgain() {
    copyToDraft(request);
    return navigate(paths.newRequest);
  }

  return (
    <Cluster>
      <Button variant="secondary" onClick={postAgain}>
        {request.status === 'Open' ? 'Copy to a New Request' : 'Post Again'}
      </Button>
      {request.status === 'Open' && (
        <Button variant="quiet" onClick={() => setAsking(true)}>
          Close Request
        </Button>
      )}
      <Modal
        open={isAsking}
        title="Close this request?"
        messages="It will take no more offers, and any that you have not accepted are turned down. Your bookings stand."
        tone="danger"
        buttonTexts={{ ok: 'Yes, Close It', cancel: 'Back' }}
        busy={close.isPending}
        onClose={({ result }) =>
          result === 'ok' ? close.mutate({ guid: request.guid }) : setAsking(false)
        }
      >
        {failure && <Alert {...failure} />}
      </Modal>
    </Cluster>
  );
}
