import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { formatDateTime, USER_ROLE_LABELS } from '@touchline/shared/contracts';
import type { Invitation } from '@touchline/shared/contracts/invitations/invitation';
import { EmptyState, Pagination, QueryState, Table, type Column } from '@touchline/shared/ui';
import { MailPlus } from 'lucide-react';
import { StatusBadge } from '../invitation/status-badge';
import { InvitationActions } from './invitation-actions';
import type { ModeProps } from './mode';
import styles from './tables.module.css';
import { useListRequest } from './use-list-request';

const COLUMNS: Column<Invitation>[] = [
  {
    header: 'Name',
    cell: ({ firstName, lastName }) => (
      <span className={styles.person}>{`${firstName} ${lastName}`}</span>
    ),
  },
  {
    header: 'Email',
    cell: ({ email, acceptedEmailAddress }) => (
      <span className={styles.email}>
        {email}
        {acceptedEmailAddress && acceptedEmailAddress !== email && (
          <span className={styles.note}>Accepted as {acceptedEmailAddress}</span>
        )}
      </span>
    ),
  },
  { header: 'Role', cell: ({ userRole }) => USER_ROLE_LABELS[userRole] },
  { header: 'Expiry Date', cell: ({ expiryDate }) => formatDateTime(expiryDate) },
  {
    header: 'Status',
    cell: ({ userInvitationStatus, responseMessage }) => (
      <>
        <StatusBadge status={userInvitationStatus} />
        {responseMessage && <q className={styles.note}>{responseMessage}</q>}
      </>
    ),
  },
];

export function InvitationTable({ setMode }: ModeProps) {
  const { request, pagination } = useListRequest('invitedPage');
  const invitations = useCall(
    'POST /userinvitations/list',
    { ...request, sortBy: 'ExpiryDate', sortByDescending: true },
    { placeholderData: keepPreviousData },
  );
  const actions: Column<Invitation> = {
    header: 'Actions',
    align: 'end',
    cell: (invitation) => <InvitationActions invitation={invitation} setMode={setMode} />,
  };
  const empty = request.searchString ? (
    <EmptyState title="No invitations match">Try another name or email.</EmptyState>
  ) : (
    <EmptyState icon={MailPlus} title="There are no invitations">
      Choose Invite User to bring a colleague in. They get a link by email.
    </EmptyState>
  );

  return (
    <QueryState query={invitations} errorMessage="Error getting invited users">
      {({ list, totalCount }) => (
        <>
          <Table
            caption="Invited Users"
            columns={[...COLUMNS, actions]}
            rows={list}
            rowKey={({ id }) => id}
            empty={empty}
          />
          <Pagination label="Pages of invited users" totalCount={totalCount} {...pagination} />
        </>
      )}
    </QueryState>
  );
}
