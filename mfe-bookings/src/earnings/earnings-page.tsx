import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { useSearchParams } from '@touchline/shared/router';
import { EmptyState, Page, QueryState } from '@touchline/shared/ui';
import { PoundSterling } from 'lucide-react';
import { ClubDebts } from './club-debts';
import { EarningsChart } from './earnings-chart';
import { GettingPaid } from './getting-paid';
import { MonthSummary } from './month-summary';
import { StatementTables } from './statement-tables';
import { TaxYear } from './tax-year';

const ADVICE = {
  player: 'Each completed booking shows here, with its fee, your club’s share and what you keep.',
  club: 'Your share of each booking shows here once it is completed. More players in your squad bring more of them.',
};

export default function EarningsPage() {
  const [params, setParams] = useSearchParams();
  const month = params.get('month') ?? undefined;
  const query = useCall(
    'GET /earnings/statement',
    { month },
    { staleTime: 0, placeholderData: keepPreviousData },
  );

  return (
    <Page
      title="Earnings"
      icon={PoundSterling}
      subtitle="What your bookings have earned, and what is still to come."
    >
      <QueryState query={query} errorMessage="Error getting your statement">
        {(statement) => (
          <>
            {statement.months.length === 0 ? (
              <EmptyState icon={PoundSterling} title="Nothing earned yet">
                {ADVICE[statement.payee]}
              </EmptyState>
            ) : (
              <>
                <MonthSummary
                  statement={statement}
                  onMonthChange={(next) => setParams({ month: next })}
                />
                <StatementTables statement={statement} />
                {statement.payee === 'player' && <ClubDebts />}
                <EarningsChart statement={statement} />
                {statement.payee === 'player' && <TaxYear />}
              </>
            )}
            <GettingPaid payee={statement.payee} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
