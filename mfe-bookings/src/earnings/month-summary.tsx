import { download } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import type { Statement } from '@touchline/shared/contracts/bookings/statement';
import * as paths from '@touchline/shared/contracts/paths';
import {
  ButtonLink,
  Card,
  Cluster,
  DownloadButton,
  Field,
  Grid,
  Select,
  Stat,
} from '@touchline/shared/ui';
import { Download, Printer } from 'lucide-react';
import { nameOfMonth } from './name-of-month';

export function MonthTotals({ statement: { payee, months, totals } }: { statement: Statement }) {
  const owedInAll = months.reduce((sum, { outstandingPence }) => sum + outstandingPence, 0);
  return (
    <Grid min={130}>
      <Stat label="Fees" value={formatPence(totals.feePence)} />
      <Stat label="Club share" value={formatPence(totals.clubSharePence)} />
      {payee === 'player' && (
        <Stat
          label="Net"
          value={formatPence(totals.netPence)}
          hint={totals.travelPence > 0 && `Plus ${formatPence(totals.travelPence)} for travel`}
        />
      )}
      {payee === 'player' && totals.vatPence && (
        <Stat label="VAT" value={formatPence(totals.vatPence)} />
      )}
      <Stat
        label="Outstanding"
        value={formatPence(totals.outstandingPence)}
        hint={owedInAll > totals.outstandingPence && `${formatPence(owedInAll)} over all months`}
      />
    </Grid>
  );
}

interface MonthSummaryProps {
  statement: Statement;
  onMonthChange: (month: string) => void;
}

export function MonthSummary({ statement, onMonthChange }: MonthSummaryProps) {
  const { month, thisMonth, months } = statement;
  const owed = new Map(months.map((each) => [each.month, each.outstandingPence]));
  const choices = [...new Set([thisMonth, month, ...owed.keys()])].sort().reverse();

  return (
    <Card aria-label="Summary">
      <Cluster align="end" justify="space-between" gap={16}>
        <Field label="Month">
          <Select value={month} onChange={({ target }) => onMonthChange(target.value)}>
            {choices.map((each) => (
              <option key={each} value={each}>
                {nameOfMonth(each) + (owed.get(each) ? ' (outstanding)' : '')}
              </option>
            ))}
          </Select>
        </Field>
        <Cluster>
          <ButtonLink
            to={`${paths.earnings}/statement?month=${month}`}
            variant="secondary"
            icon={Printer}
          >
            Print Statement
          </ButtonLink>
          <DownloadButton
            icon={Download}
            save={() => download('GET /earnings/csv', `statement-${month}.csv`, { month })}
          >
            Download CSV
          </DownloadButton>
        </Cluster>
      </Cluster>
      <MonthTotals statement={statement} />
    </Card>
  );
}
