import { formatDateTime, InvitationStatus, USER_ROLE_LABELS } from '@touchline/shared/contracts';
import type { ReceivedInvitation } from '@touchline/shared/contracts/invitations/invitation';
import { Card, Text } from '@touchline/shared/ui';
import styles from './invitation-summary.module.css';
import { StatusBadge } from './status-badge';

export function InvitationSummary({ invitation }: { invitation: ReceivedInvitation }) {
  const { accountName, invitedByUserFullName, invitedByUserEmail, message } = invitation;
  const status = invitation.userInvitationStatus;
  const opening = invitedByUserFullName
    ? `${invitedByUserFullName} (${invitedByUserEmail ?? ''}) invited you`
    : 'You were invited';

  return (
    <Card title={accountName} actions={<StatusBadge status={status} />} className={styles.summary}>
      <p>
        {opening} to join, with the role <strong>{USER_ROLE_LABELS[invitation.userRole]}</strong>.
      </p>
      {message && <blockquote className={styles.message}>{message}</blockquote>}
      {status === InvitationStatus.Pending && (
        <Text muted small>
          Expires {formatDateTime(invitation.expiryDate)}
        </Text>
      )}
    </Card>
  );
}
