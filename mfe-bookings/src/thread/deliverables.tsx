import { useAction } from '@touchline/shared/api';
import { REQUEST_FAILED } from '@touchline/shared/contracts';
import { describeDeliverable } from '@touchline/shared/contracts/bookings/describe-extras';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import type { Deliverable } from '@touchline/shared/contracts/bookings/extras';
import { Alert, Button, errorAlert, TextButton } from '@touchline/shared/ui';
import { Circle, CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { DeliveryDialog } from './delivery-dialog';
import styles from './deliverables.module.css';

export function Deliverables({ thread }: { thread: Thread }) {
  const { guid, terms, reader, deliveries = [] } = thread;
  const [marking, mark] = useState<Deliverable>();
  const undo = useAction('POST /enquiries/markDelivered');
  const alert = errorAlert(undo.error, REQUEST_FAILED);
  if (!terms.deliverables) return null;

  return (
    <>
      <h3>
        Deliverables: {deliveries.length} of {terms.deliverables.length} done
      </h3>
      <ul aria-label="Deliverables" className={styles.list}>
        {terms.deliverables.map((deliverable) => {
          const { what } = deliverable;
          const delivery = deliveries.find((each) => each.what === what);
          const Icon = delivery ? CircleCheck : Circle;
          return (
            <li key={what} data-done={delivery ? '' : undefined}>
              <Icon size={20} role="img" aria-label={delivery ? 'Done' : 'To do'} />
              <div className={styles.text}>
                {describeDeliverable(deliverable)}
                {delivery?.links.map((link) => (
                  <a key={link} href={link} target="_blank" rel="noreferrer nofollow ugc">
                    {link.replace(/^https?:\/\/(www\.)?/, '')}
                  </a>
                ))}
              </div>
              {reader === 'player' &&
                (delivery ? (
                  <TextButton
                    aria-label={`Undo: ${what}`}
                    onClick={() => undo.mutate({ guid, what, isDone: false })}
                  >
                    Undo
                  </TextButton>
                ) : (
                  <Button
                    variant="secondary"
                    size="small"
                    aria-label={`Mark Done: ${what}`}
                    onClick={() => mark(deliverable)}
                  >
                    Mark Done
                  </Button>
                ))}
            </li>
          );
        })}
      </ul>
      {alert && <Alert {...alert} />}
      {marking && (
        <DeliveryDialog guid={guid} deliverable={marking} onClose={() => mark(undefined)} />
      )}
    </>
  );
}
