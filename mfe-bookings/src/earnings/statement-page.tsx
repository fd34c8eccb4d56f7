import { getConfiguration, useCall } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { useSearchParams } from '@touchline/shared/router';
import { useSignedInUser } from '@touchline/shared/session';
import { Card, QueryState, Text } from '@touchline/shared/ui';
import { PrintPage } from '../invoices/print-page';
import { MonthTotals } from './month-summary';
import { nameOfMonth } from './name-of-month';
import { StatementTables } from './statement-tables';

export default function StatementPage() {
  const [params] = useSearchParams();
  const { currentTenant, fullName } = useSignedInUser();
  const query = useCall(
    'GET /earnings/statement',
    { month: params.get('month') ?? undefined },
    { staleTime: 0 },
  );
  const { data } = query;
  const isOwnName = data?.payee === 'player' && currentTenant.owner;

  return (
    <PrintPage
      title="Statement"
      subtitle={data && `${isOwnName ? fullName : currentTenant.name}, ${nameOfMonth(data.month)}`}
      back={{ to: `${paths.earnings}?${params}`, label: 'Back to Earnings' }}
      isReady={query.isSuccess}
    >
      <QueryState query={query} errorMessage="Error getting your statement">
        {(statement) => (
          <>
            <Card aria-label="Summary">
              <MonthTotals statement={statement} />
            </Card>
            <StatementTables statement={statement} isForPrint />
            <Text muted small>
              Bookings made through {getConfiguration().siteName}, by the day that they were
              completed. A club’s share is of the fee alone, before any VAT. This is not an invoice.
            </Text>
          </>
        )}
      </QueryState>
    </PrintPage>
  );
}
