import { invalidate, useAction } from '@touchline/shared/api';
import { formatDate, formatDateTime, formatPence } from '@touchline/shared/contracts';
import type {
  PaymentProblem,
  Remedy,
} from '@touchline/shared/contracts/payment-problems/payment-problem';
import {
  Alert,
  Badge,
  Button,
  Card,
  Cluster,
  errorAlert,
  Modal,
  type AlertMessage,
} from '@touchline/shared/ui';
import { useState } from 'react';
import { BookingFacts } from './booking-facts';
import { adviceFor, KINDS, REMEDIES } from './wording';

interface ProblemCardProps {
  problem: PaymentProblem;
  onOutcome: (outcome?: AlertMessage) => void;
}

export function ProblemCard({ problem, onOutcome }: ProblemCardProps) {
  const { id, kind, detail, pence, deadline, openedAt, closedAt, booking, stripeUrl } = problem;
  const [asking, setAsking] = useState<Remedy>();

  const resolve = useAction('POST /paymentProblems/resolve', {
    onSuccess({ remaining }, { remedy }) {
      setAsking(undefined);
      onOutcome(
        remaining
          ? { tone: 'warning', title: 'That has not put it right', messages: [remaining] }
          : { tone: 'success', messages: [REMEDIES[remedy].done] },
      );
    },
    onError(error) {
      setAsking(undefined);
      onOutcome(errorAlert(error, 'That could not be done, please try again.'));
      // Another host may have dealt with it first.
      return invalidate('GET /paymentProblems/list', 'GET /paymentProblems/summary');
    },
  });
  const apply = (remedy: Remedy) => resolve.mutate({ id, remedy });

  return (
    <Card
      as="li"
      title={`${KINDS[kind].title}: ${formatPence(pence)}`}
      description={
        closedAt
          ? `From ${formatDate(openedAt)} to ${formatDate(closedAt)}`
          : `Since ${formatDateTime(openedAt)}`
      }
      actions={
        deadline && !closedAt && <Badge tone="danger">Deadline {formatDate(deadline)}</Badge>
      }
    >
      <p>{detail}</p>
      {booking && <BookingFacts booking={booking} />}
      {!closedAt && <Alert tone="none" title="What to do" messages={[adviceFor(problem)]} />}
      <Cluster justify="end" gap={16}>
        {stripeUrl && (
          <a href={stripeUrl} target="_blank" rel="noreferrer">
            {kind === 'chargeback' && !closedAt
              ? 'Answer it at Stripe'
              : 'See the payment at Stripe'}
          </a>
        )}
        {problem.remedies.map((remedy) => (
          <Button
            key={remedy}
            variant="secondary"
            busy={resolve.isPending && resolve.variables.remedy === remedy && !asking}
            onClick={() => (REMEDIES[remedy].warning ? setAsking(remedy) : apply(remedy))}
          >
            {REMEDIES[remedy].label}
          </Button>
        ))}
      </Cluster>
      {asking && (
        <Modal
          title={`${REMEDIES[asking].label}?`}
          messages={[detail, REMEDIES[asking].warning ?? '']}
          tone={asking === 'dismiss' ? 'none' : 'danger'}
          buttonTexts={{ ok: REMEDIES[asking].label }}
          busy={resolve.isPending}
          onClose={({ result }) => (result === 'ok' ? apply(asking) : setAsking(undefined))}
        />
      )}
    </Card>
  );
}
