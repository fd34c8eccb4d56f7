import type { ListedPerson } from '@touchline/shared/contracts/users/person';
import { Badge } from '@touchline/shared/ui';

export function PersonStatus({ enabled, accountStatus, isHost }: ListedPerson) {
  if (!enabled) return <Badge tone="danger">Disabled</Badge>;
  if (accountStatus !== 'Active') return <Badge tone="warning">Not activated</Badge>;
  return isHost ? <Badge tone="info">Host</Badge> : <Badge tone="success">Active</Badge>;
}
