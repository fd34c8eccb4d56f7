import { formatDateTime, USER_ROLE_LABELS } from '@touchline/shared/contracts';
import type { Person } from '@touchline/shared/contracts/users/person';
import { Badge, type Column } from '@touchline/shared/ui';

export type Membership = Person['tenantUsers'][number];

export const lastLogin = (date: string | null) => (date ? formatDateTime(date) : 'Never');

export const MEMBERSHIP_COLUMNS: Column<Membership>[] = [
  {
    header: 'Role',
    cell: ({ owner, userRole, loginEnabled }) => (
      <>
        {owner ? 'Owner' : USER_ROLE_LABELS[userRole]}{' '}
        {!loginEnabled && <Badge tone="danger">Login disabled</Badge>}
      </>
    ),
  },
  { header: 'Last Login', cell: ({ lastLoginDate }) => lastLogin(lastLoginDate) },
];
