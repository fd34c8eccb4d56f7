import { invalidate, useAction } from '@touchline/shared/api';
import { formatDate, REQUEST_FAILED, type CallOutput } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { describeJob } from '@touchline/shared/contracts/requests/describe-job';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import {
  Alert,
  Badge,
  Button,
  Card,
  Cluster,
  errorAlert,
  Field,
  Grid,
  Modal,
  Textarea,
  type AlertMessage,
} from '@touchline/shared/ui';
import { Fragment, useState } from 'react';
import { ReportList } from '../moderation/evidence';
import styles from '../moderation/moderation.module.css';

interface RequestCardProps {
  request: CallOutput<'GET /hostRequests/list'>['list'][number];
  onOutcome: (outcome?: AlertMessage) => void;
}

function RemoveButton({ request: { guid, buyerName }, onOutcome }: RequestCardProps) {
  const [isAsking, setAsking] = useState(false);
  const [reason, setReason] = useState('');
  const remove = useAction('POST /hostRequests/remove', {
    onSuccess: () => onOutcome({ tone: 'success', messages: 'The request has been removed.' }),
  });
  const failure = errorAlert(remove.error, REQUEST_FAILED);

  return (
    <>
      <Button variant="danger" onClick={() => setAsking(true)}>
        Remove
      </Button>
      <Modal
        open={isAsking}
        title="Remove this request?"
        messages={[
          `Offers that wait on it end, and ${buyerName} is told. Bookings stand. This cannot be undone.`,
        ]}
        tone="danger"
        buttonTexts={{ ok: 'Remove Request' }}
        busy={remove.isPending}
        onClose={({ result }) =>
          result === 'ok' ? remove.mutate({ guid, reason }) : setAsking(false)
        }
      >
        <Field label="Reason" hint="It goes in the email to them." optional>
          <Textarea
            rows={2}
            maxLength={BOOKING_LIMITS.textLength}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </Field>
        {failure && <Alert {...failure} />}
      </Modal>
    </>
  );
}

export function RequestCard({ request, onOutcome }: RequestCardProps) {
  const { guid, topic, buyerId, buyerName, status, offerCount, reports, createdAt } = request;
  const dismiss = useAction('POST /hostRequests/dismissReports', {
    onSuccess: () => onOutcome({ tone: 'success', messages: 'The reports have been dismissed.' }),
    onError(error) {
      onOutcome(errorAlert(error, REQUEST_FAILED));
      return invalidate('GET /hostRequests/list', 'GET /hostRequests/waiting');
    },
  });
  const [latest] = reports;

  return (
    <Card
      as="li"
      title={topic}
      description={
        <>
          <Link to={`/admin/organisations/${buyerId}`}>{buyerName}</Link>, {formatDate(createdAt)}
        </>
      }
      actions={
        <Cluster>
          <Badge tone={status === 'Open' ? 'info' : 'none'}>{status}</Badge>
          <Badge tone={offerCount > 0 ? 'none' : 'warning'}>{countOf(offerCount, 'offer')}</Badge>
        </Cluster>
      }
    >
      <Grid min={280} gap={24}>
        <div className={styles.exhibit}>
          <p className={styles.words}>{request.brief}</p>
          <dl className={styles.facts}>
            {[...describeJob(request), { label: 'Sent to', value: request.askedOf }].map(
              ({ label, value }) => (
                <Fragment key={label}>
                  <dt>{label}</dt>
                  <dd className={styles.words}>{value}</dd>
                </Fragment>
              ),
            )}
          </dl>
        </div>
        {latest && <ReportList {...request} />}
      </Grid>
      <Cluster justify="end">
        {latest && (
          <Button
            variant="secondary"
            busy={dismiss.isPending}
            onClick={() => dismiss.mutate({ guid, latestReportId: latest.id })}
          >
            Dismiss Reports
          </Button>
        )}
        {status !== 'Removed' && <RemoveButton request={request} onOutcome={onOutcome} />}
      </Cluster>
    </Card>
  );
}
