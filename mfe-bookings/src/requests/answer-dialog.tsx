import { invalidate, useAction } from '@touchline/shared/api';
import { REQUEST_FAILED } from '@touchline/shared/contracts';
import type { Offer } from '@touchline/shared/contracts/requests/request';
import { Alert, errorAlert, Modal } from '@touchline/shared/ui';
import { FigureList } from '../terms/figure-list';
import { figuresOf } from './offer-card';
import type { OwnRequest } from './request-page';

export interface Answer {
  action: 'accept' | 'withdraw';
  /** As it stood when the buyer chose it. The server refuses the answer if it has changed since. */
  offer: Offer;
}

interface AnswerDialogProps extends Answer {
  request: OwnRequest;
  onClose: () => void;
}

export function AnswerDialog({ action, offer, request, onClose }: AnswerDialogProps) {
  const act = useAction('POST /enquiries/act', {
    onSuccess: onClose,
    onError: () => invalidate('GET /requests/get'),
  });
  const failure = errorAlert(act.error, REQUEST_FAILED);
  const { guid, version, player } = offer;
  const name = player?.name ?? 'this player';
  const isAccepting = action === 'accept';
  const isLastPlace = request.bookedCount + 1 >= request.wanted;
  const others = isLastPlace
    ? 'The other offers close, and those players are told.'
    : 'The other offers stay open.';

  return (
    <Modal
      title={isAccepting ? `Book ${name}?` : `Turn down ${name}?`}
      messages={
        isAccepting
          ? [`Accepting makes a booking on these terms. ${request.offers.length > 1 ? others : ''}`]
          : 'They are told, and cannot offer on this request again.'
      }
      tone={isAccepting ? 'none' : 'danger'}
      buttonTexts={{ ok: isAccepting ? 'Confirm Booking' : 'Yes, Turn Down', cancel: 'Back' }}
      busy={act.isPending}
      onClose={({ result }) =>
        result === 'ok' ? act.mutate({ guid, action, version }) : onClose()
      }
    >
      {isAccepting && <FigureList figures={figuresOf(offer, request)} />}
      {failure && <Alert {...failure} />}
    </Modal>
  );
}
