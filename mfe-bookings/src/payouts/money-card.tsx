import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { formatDate, formatPence, TenantType, type CallOutput } from '@touchline/shared/contracts';
import { BOOKINGS_PAGE_SIZE } from '@touchline/shared/contracts/bookings/booking-rules';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { useSignedInUser } from '@touchline/shared/session';
import {
  Badge,
  Card,
  Grid,
  Pagination,
  QueryState,
  Stat,
  Table,
  Text,
  useListParams,
  type Column,
} from '@touchline/shared/ui';

type Line = CallOutput<'GET /payoutAccount/money'>['list'][number];

function Status({
  line: { heldPence, paidPence, paidAt, isSettled },
  isReady,
}: {
  line: Line;
  isReady: boolean;
}) {
  if (heldPence === 0 && paidAt) {
    return paidPence > 0 ? (
      <Badge tone="success">Paid {formatDate(paidAt)}</Badge>
    ) : (
      <Badge tone="danger">Taken back</Badge>
    );
  }
  if (!isSettled) return <Badge tone="info">Held until completed</Badge>;
  return <Badge tone="warning">{isReady ? 'Not sent yet' : 'Held until set up'}</Badge>;
}

export function MoneyCard({ isReady }: { isReady: boolean }) {
  // A club may not read its players' threads.
  const isClub = useSignedInUser().currentTenant.tenantAccountType === TenantType.Club;
  const { page, setPage } = useListParams();
  const money = useCall(
    'GET /payoutAccount/money',
    { page },
    { staleTime: 0, placeholderData: keepPreviousData },
  );

  const columns: Column<Line>[] = [
    {
      header: 'Booking',
      cell: ({ guid, reference, topic, startsAt }) => (
        <>
          <p>{isClub ? topic : <Link to={paths.enquiry(guid)}>{topic}</Link>}</p>
          <Text muted small>
            {reference}, {formatDate(startsAt)}
          </Text>
        </>
      ),
    },
    { header: 'Status', cell: (line) => <Status line={line} isReady={isReady} /> },
    {
      header: 'Amount',
      align: 'end',
      cell: ({ heldPence, paidPence }) => formatPence(heldPence + paidPence),
    },
  ];

  return (
    <Card title="Paid by card" actions={<Link to={paths.earnings}>All earnings</Link>}>
      <QueryState query={money} errorMessage="Error getting your payouts">
        {({ heldPence, paidPence, list, totalCount }) => (
          <>
            <Grid min={120}>
              <Stat label="Held for you" value={formatPence(heldPence)} />
              <Stat label="Paid to you" value={formatPence(paidPence)} />
            </Grid>
            <Table
              caption="Bookings paid by card"
              columns={columns}
              rows={list}
              rowKey={({ guid }) => guid}
              empty={<Text muted>Each booking shows here once its business has paid by card.</Text>}
            />
            <Pagination
              page={page}
              pageSize={BOOKINGS_PAGE_SIZE}
              totalCount={totalCount}
              onChange={setPage}
            />
            {paidPence > 0 && (
              <Text muted small>
                Money is paid to your Stripe account, and takes a few days to reach your bank.
              </Text>
            )}
          </>
        )}
      </QueryState>
    </Card>
  );
}
