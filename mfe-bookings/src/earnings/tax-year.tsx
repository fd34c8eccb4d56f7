import { keepPreviousData } from '@tanstack/react-query';
import { download, useCall } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import {
  Card,
  Cluster,
  DownloadButton,
  Field,
  Grid,
  QueryState,
  Select,
  Stat,
} from '@touchline/shared/ui';
import { Download } from 'lucide-react';
import { useState } from 'react';

export function TaxYear() {
  const [chosen, choose] = useState<number>();
  const options = { staleTime: 0, placeholderData: keepPreviousData };
  const query = useCall('GET /tax/year', { year: chosen }, options);

  return (
    <Card
      title="Tax year"
      description="From 6 April to 5 April, by the day that the money reached you."
    >
      <QueryState query={query} errorMessage="Error getting your tax year">
        {({ year, years, totals }) => (
          <>
            <Cluster align="end" justify="space-between" gap={16}>
              <Field label="Year">
                <Select
                  value={chosen ?? year}
                  onChange={({ target }) => choose(Number(target.value))}
                >
                  {years.map((each) => (
                    <option key={each} value={each}>
                      {each} to {each + 1}
                    </option>
                  ))}
                </Select>
              </Field>
              <DownloadButton
                icon={Download}
                save={() =>
                  download('GET /tax/yearCsv', `tax-year-${year}-${year + 1}.csv`, { year })
                }
              >
                Download Tax Year
              </DownloadButton>
            </Cluster>
            <Grid min={130}>
              <Stat
                label="Received"
                value={formatPence(totals.receivedPence)}
                hint={countOf(totals.bookings, 'booking')}
              />
              <Stat
                label="Income"
                value={formatPence(totals.feePence + totals.travelPence)}
                hint="Fees and travel, before VAT"
              />
              <Stat
                label="Deductions"
                value={formatPence(totals.clubSharePence + totals.siteFeePence)}
                hint={
                  totals.siteFeePence === 0
                    ? 'Your club’s share'
                    : 'Your club’s share and the site’s fee'
                }
              />
              {totals.vatPence !== 0 && (
                <Stat label="VAT collected" value={formatPence(totals.vatPence)} />
              )}
            </Grid>
          </>
        )}
      </QueryState>
    </Card>
  );
}
