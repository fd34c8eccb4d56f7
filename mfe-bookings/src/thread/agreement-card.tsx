import { formatDateTime } from '@touchline/shared/contracts';
import { describeOutcome } from '@touchline/shared/contracts/bookings/describe-owed';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { AGREED, OPEN } from '@touchline/shared/contracts/bookings/transitions';
import { Alert, Card, StepIndicator, Text } from '@touchline/shared/ui';
import { FigureList } from '../terms/figure-list';
import { StatusBadge } from '../terms/status-badge';
import { Actions } from './actions';
import styles from './conversation.module.css';
import { Deliverables } from './deliverables';
import { termsBefore } from './offer-changes';
import { totalsOf } from './totals';

/** A card is charged before the job, so what comes last is the money going to the player. */
const stagesOf = ({ rates }: Thread) => [
  'Offer',
  'Job',
  'Sign-off',
  rates?.isPaidByCard ? 'Payout' : 'Payment',
];

/** Counted from 1. One past the last means that all is done. */
function stageOf({ status, proposal, waitingFor, payment }: Thread) {
  if (OPEN.includes(status)) return 1;
  if (status === 'Booked') return waitingFor && !proposal ? 3 : 2;
  if (status === 'Completed') return payment?.isReceived ? 5 : 4;
  return 3;
}

function whatHappensNext({ status, proposal, dueAt, waitingFor }: Thread) {
  if (status === 'Disputed')
    return 'Support will read this thread, then decide how much of the fee is owed.';
  if (!dueAt) return undefined;
  if (OPEN.includes(status)) return `Without an answer, this expires on ${formatDateTime(dueAt)}.`;
  if (proposal) return 'The agreed terms stand until the change is accepted.';
  return waitingFor && `Unless a problem is reported, this completes on ${formatDateTime(dueAt)}.`;
}

export function AgreementCard({ thread }: { thread: Thread }) {
  const { status, terms, proposal, events, owed } = thread;
  const isOpen = OPEN.includes(status);
  const isAgreed = AGREED.includes(status);
  const earlier = isOpen ? termsBefore(thread) : undefined;
  const outcome = owed && describeOutcome(owed, terms, terms.vatPercent);
  const isOwing = owed ? owed.feePence + owed.travelPence > 0 : isOpen || isAgreed;
  const next = whatHappensNext(thread);
  // Once they are agreed, deliverables are a list to tick off.
  const lines = describeTerms(terms, earlier).filter(
    ({ label }) => !isAgreed || label !== 'Deliverables',
  );

  return (
    <Card
      title={isAgreed ? 'Agreed terms' : isOpen ? 'Latest offer' : 'Last terms'}
      actions={<StatusBadge {...thread} />}
    >
      {(isOpen || isAgreed) && <StepIndicator steps={stagesOf(thread)} current={stageOf(thread)} />}
      {isOpen && thread.reader === 'player' && <p className={styles.words}>{events[0]?.text}</p>}
      {outcome && <Alert tone="info" messages={[outcome]} />}
      <FigureList figures={[...lines, ...(isOwing ? totalsOf(thread, owed ?? terms) : [])]} />
      {isAgreed && <Deliverables thread={thread} />}
      {proposal && (
        <>
          <h3>Proposed change</h3>
          <FigureList
            figures={[
              ...describeTerms(proposal, terms).filter(({ was }) => was),
              ...totalsOf(thread, proposal),
            ]}
          />
        </>
      )}
      {thread.warning && <Alert tone="warning">{thread.warning}</Alert>}
      <Actions thread={thread} />
      {next && (
        <Text muted small>
          {next}
        </Text>
      )}
    </Card>
  );
}
