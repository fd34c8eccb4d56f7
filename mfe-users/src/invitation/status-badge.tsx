import type { InvitationStatus } from '@touchline/shared/contracts';
import { Badge } from '@touchline/shared/ui';

const TONES = {
  Pending: 'info',
  Accepted: 'success',
  Declined: 'danger',
  Expired: 'warning',
} as const;

export function StatusBadge({ status }: { status: InvitationStatus }) {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}
