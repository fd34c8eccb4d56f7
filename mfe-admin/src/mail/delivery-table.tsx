import { formatCount, formatDateTime, type CallOutput } from '@touchline/shared/contracts';
import type { DeliveryStatus } from '@touchline/shared/contracts/mail/delivery-status';
import {
  Badge,
  Button,
  Cluster,
  EmptyState,
  Stack,
  Table,
  Text,
  type Column,
  type Tone,
} from '@touchline/shared/ui';
import { RotateCw, Send } from 'lucide-react';
import styles from './mail.module.css';

type Delivery = CallOutput<'POST /outbox/list'>['list'][number];

export const STATUSES: Record<DeliveryStatus, { label: string; tone: Tone }> = {
  queued: { label: 'Queued', tone: 'info' },
  sent: { label: 'Sent', tone: 'success' },
  failed: { label: 'Failing', tone: 'warning' },
  refused: { label: 'Refused', tone: 'danger' },
};

const FORMER_MEMBER = 'A former member';

interface DeliveryTableProps {
  deliveries: Delivery[];
  isFiltered: boolean;
  retrying?: number;
  onRetry: (id: number) => void;
}

export function DeliveryTable({ deliveries, isFiltered, retrying, onRetry }: DeliveryTableProps) {
  const columns: Column<Delivery>[] = [
    {
      header: 'To',
      cell: ({ recipient, queuedAt }) => (
        <>
          <strong className={styles.recipient}>{recipient ?? FORMER_MEMBER}</strong>
          <Text muted>{formatDateTime(queuedAt)}</Text>
        </>
      ),
    },
    {
      header: 'Email',
      cell: ({ subject, templateName }) => (
        <>
          {subject}
          <Text muted>{templateName}</Text>
        </>
      ),
    },
    {
      header: 'Status',
      cell: ({ id, recipient, status, attempts, error, canRetry }) => (
        <Stack gap={4}>
          <Cluster>
            <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
            {canRetry && (
              <Button
                variant="secondary"
                size="small"
                icon={RotateCw}
                aria-label={`Retry the email to ${recipient ?? FORMER_MEMBER}`}
                busy={retrying === id}
                onClick={() => onRetry(id)}
              >
                Retry
              </Button>
            )}
          </Cluster>
          {error && (
            <Text muted className={styles.breakable}>
              {error}
            </Text>
          )}
          {attempts > 1 && <Text muted>Tried {formatCount(attempts)} times</Text>}
        </Stack>
      ),
    },
  ];

  return (
    <Table
      caption="Outbox"
      columns={columns}
      rows={deliveries}
      rowKey={({ id }) => id}
      empty={
        <EmptyState
          icon={Send}
          title={isFiltered ? 'No email matches' : 'Nothing has been sent yet'}
        >
          {isFiltered
            ? 'Try another status, or fewer words.'
            : 'Send yourself a test from Email Templates.'}
        </EmptyState>
      }
    />
  );
}
