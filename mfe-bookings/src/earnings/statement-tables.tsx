import { formatDate, formatPence } from '@touchline/shared/contracts';
import type {
  Amounts,
  Payee,
  Statement,
  StatementLine,
} from '@touchline/shared/contracts/bookings/statement';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Stack, Table, Text, type Column } from '@touchline/shared/ui';
import { LineStanding } from './line-standing';
import { nameOfMonth } from './name-of-month';

const money = (header: string, key: keyof Amounts): Column<Amounts> => ({
  header,
  align: 'end',
  cell: (row) => formatPence(row[key] ?? 0),
});

const COMPLETED: Column<StatementLine> = {
  header: 'Completed',
  cell: ({ completedAt, isCancelled }) =>
    formatDate(completedAt) + (isCancelled ? ' (cancelled)' : ''),
};

const YOURS: Column<StatementLine> = {
  header: 'Yours',
  align: 'end',
  cell: ({ netPence, travelPence }) => formatPence(netPence + travelPence),
};

const LINE_COLUMNS: Record<Payee, (totals: Amounts) => Column<StatementLine>[]> = {
  player: ({ siteFeePence, travelPence, vatPence }) => [
    COMPLETED,
    {
      header: 'Business',
      cell: ({ guid, payer }) => <Link to={paths.enquiry(guid)}>{payer}</Link>,
    },
    money('Fee', 'feePence'),
    {
      header: 'Club share',
      align: 'end',
      cell: ({ clubSharePence, isClubPaid, isPaidByCard }) =>
        formatPence(clubSharePence) + (isClubPaid || isPaidByCard ? '' : ' to pay'),
    },
    ...(siteFeePence ? [money('Site fee', 'siteFeePence')] : []),
    money('Net', 'netPence'),
    ...(travelPence > 0 ? [money('Travel', 'travelPence'), YOURS] : []),
    ...(vatPence ? [money('VAT', 'vatPence')] : []),
  ],
  club: () => [
    COMPLETED,
    { header: 'Player', cell: ({ payer }) => payer },
    { header: 'Booking', cell: ({ topic, reference }) => `${topic}, ${reference}` },
    money('Fee', 'feePence'),
    money('Club share', 'clubSharePence'),
  ],
};

const PLAYER_COLUMNS: Column<Statement['payers'][number]>[] = [
  { header: 'Player', cell: ({ name }) => name },
  { header: 'Bookings', align: 'end', cell: ({ bookings }) => bookings },
  money('Fees', 'feePence'),
  money('Club share', 'clubSharePence'),
  money('Outstanding', 'outstandingPence'),
];

export function StatementTables({
  statement: { payee, month, payers, lines, totals },
  isForPrint,
}: {
  statement: Statement;
  isForPrint?: boolean;
}) {
  const standing: Column<StatementLine> = {
    header: 'Outstanding',
    align: 'end',
    cell: (line) => <LineStanding line={line} isForPrint={isForPrint} />,
  };
  if (lines.length === 0)
    return (
      <Text muted>
        No booking was completed in {nameOfMonth(month)}.
        {!isForPrint && ' Choose another month above.'}
      </Text>
    );
  return (
    <>
      {payee === 'club' && (
        <Stack as="section" gap={12}>
          <h2>By player</h2>
          <Table
            caption="Statement by player"
            columns={PLAYER_COLUMNS}
            rows={payers}
            rowKey={({ id }) => id ?? 0}
          />
        </Stack>
      )}
      <Stack as="section" gap={12}>
        <h2>Bookings</h2>
        <Table
          caption="Completed bookings"
          columns={[...LINE_COLUMNS[payee](totals), standing]}
          rows={lines}
          rowKey={({ guid }) => guid}
        />
      </Stack>
    </>
  );
}
