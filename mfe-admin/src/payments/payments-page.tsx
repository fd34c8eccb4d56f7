import { useCall } from '@touchline/shared/api';
import {
  EmptyState,
  Page,
  Pagination,
  QueryState,
  Stack,
  Tabs,
  useListParams,
  type AlertMessage,
} from '@touchline/shared/ui';
import { CircleCheck, CreditCard } from 'lucide-react';
import { useState } from 'react';
import { PaymentSummary } from './payment-summary';
import { ProblemCard } from './problem-card';

const PAGE_SIZE = 20;

export default function PaymentsPage() {
  const { filters, linkWith, page, setPage } = useListParams();
  const closed = filters.status === 'closed';
  const problems = useCall(
    'GET /paymentProblems/list',
    { closed, page, pageSize: PAGE_SIZE },
    { staleTime: 0 },
  );
  const [outcome, setOutcome] = useState<AlertMessage>();

  return (
    <Page title="Card Payments" icon={CreditCard} alert={outcome}>
      <PaymentSummary />
      <Tabs
        label="Problems"
        tabs={[
          { label: 'Needs attention', to: linkWith({ status: '' }), current: !closed },
          { label: 'Closed', to: linkWith({ status: 'closed' }), current: closed },
        ]}
      />
      <QueryState query={problems} errorMessage="There was an error loading the problems">
        {({ list, totalCount }) => (
          <>
            {totalCount === 0 ? (
              <EmptyState
                icon={CircleCheck}
                title={closed ? 'Nothing has been closed' : 'Nothing needs attention'}
              >
                You are mailed about each chargeback, failed transfer or refund, sum held for long
                and difference from Stripe.
              </EmptyState>
            ) : (
              <Stack as="ul">
                {list.map((problem) => (
                  <ProblemCard key={problem.id} problem={problem} onOutcome={setOutcome} />
                ))}
              </Stack>
            )}
            <Pagination
              page={page}
              pageSize={PAGE_SIZE}
              totalCount={totalCount}
              onChange={setPage}
            />
          </>
        )}
      </QueryState>
    </Page>
  );
}
