import type { InboxRow } from '@touchline/shared/contracts/bookings/enquiry';
import type { Actor, Status } from '@touchline/shared/contracts/bookings/transitions';
import { Badge, Cluster, type Tone } from '@touchline/shared/ui';

const TONES: Partial<Record<Status, Tone>> = {
  Sent: 'info',
  Countered: 'info',
  Booked: 'success',
  Completed: 'success',
  Disputed: 'warning',
  Cancelled: 'danger',
};

export function StatusBadge({
  status,
  waitingFor,
  reader,
}: Pick<InboxRow, 'status' | 'waitingFor'> & { reader: Actor }) {
  return (
    <Cluster>
      <Badge tone={TONES[status]}>{status}</Badge>
      {waitingFor &&
        (waitingFor === reader ? <Badge tone="volt">Your turn</Badge> : <Badge>Their turn</Badge>)}
    </Cluster>
  );
}
