import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import type { Action } from '@touchline/shared/contracts/bookings/transitions';
import { Button, Cluster } from '@touchline/shared/ui';
import { useState } from 'react';
import { ActionDialog } from './action-dialog';
import { ACTION_WORDING, type Wording } from './action-wording';

export function Actions({ thread }: { thread: Thread }) {
  const [chosen, choose] = useState<{ action: Action; wording: Wording }>();
  const choices = thread.actions.flatMap((action) => {
    const wording = ACTION_WORDING[action];
    return wording ? { action, wording } : [];
  });

  return (
    <>
      {choices.length > 0 && (
        <Cluster>
          {choices.map((choice) => (
            <Button
              key={choice.action}
              variant={choice.wording.look}
              onClick={() => choose(choice)}
            >
              {choice.wording.button}
            </Button>
          ))}
        </Cluster>
      )}
      {chosen && <ActionDialog {...chosen} thread={thread} onClose={() => choose(undefined)} />}
    </>
  );
}
