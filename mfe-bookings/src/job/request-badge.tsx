import { formatDate } from '@touchline/shared/contracts';
import type { JobRequest } from '@touchline/shared/contracts/requests/request';
import { Badge } from '@touchline/shared/ui';

export function RequestBadge({ request: { status, expiresAt } }: { request: JobRequest }) {
  if (status !== 'Open')
    return <Badge tone={status === 'Filled' ? 'success' : 'none'}>{status}</Badge>;
  // One that ends at midnight belongs to the day before.
  return <Badge tone="info">Open until {formatDate(Date.parse(expiresAt) - 1)}</Badge>;
}
