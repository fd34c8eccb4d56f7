import { keepPreviousData } from '@tanstack/react-query';
import { download, useCall } from '@touchline/shared/api';
import { formatPence, type CallOutput } from '@touchline/shared/contracts';
import { SELLERS_PAGE_SIZE, type Takings } from '@touchline/shared/contracts/invoices/tax';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import {
  Cluster,
  DownloadButton,
  EmptyState,
  Field,
  Page,
  Pagination,
  QueryState,
  Select,
  Table,
  Text,
  useListParams,
  type Column,
} from '@touchline/shared/ui';
import { Download, Landmark } from 'lucide-react';

type Seller = CallOutput<'GET /tax/sellers'>['list'][number];

function Paid({ quarters }: { quarters: Takings[] }) {
  const sum = (key: keyof Takings) => quarters.reduce((total, each) => total + each[key], 0);
  if (quarters.length === 0) return null;
  return (
    <>
      <p>{formatPence(sum('receivedPence'))}</p>
      <Text muted small>
        {countOf(sum('bookings'), 'booking')}
      </Text>
    </>
  );
}

const COLUMNS: Column<Seller>[] = [
  { header: 'Seller', cell: ({ name }) => name },
  ...['Jan to Mar', 'Apr to Jun', 'Jul to Sep', 'Oct to Dec'].map(
    (header, index): Column<Seller> => ({
      header,
      align: 'end',
      cell: ({ quarters }) => (
        <Paid quarters={quarters.filter(({ quarter }) => quarter === index + 1)} />
      ),
    }),
  ),
  { header: 'Year', align: 'end', cell: ({ quarters }) => <Paid quarters={quarters} /> },
];

export default function SellersPage() {
  const { filters, setFilters, page, setPage } = useListParams();
  const input = { year: Number(filters.year) || undefined, page };
  const query = useCall('GET /tax/sellers', input, { placeholderData: keepPreviousData });

  return (
    <Page
      title="Seller Totals"
      icon={Landmark}
      subtitle="What each player received in each quarter. The CSV adds their address, VAT number, fees and deductions."
    >
      <QueryState query={query} errorMessage="There was an error loading the sellers' totals">
        {({ year, years, list, totalCount }) => (
          <>
            <Cluster align="end" justify="space-between" gap={16}>
              <Field label="Year">
                <Select
                  value={input.year ?? year}
                  onChange={({ target }) => setFilters({ year: target.value })}
                >
                  {years.map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                </Select>
              </Field>
              <DownloadButton
                icon={Download}
                save={() => download('GET /tax/sellersCsv', `sellers-${year}.csv`, { year })}
              >
                Download CSV
              </DownloadButton>
            </Cluster>
            <Table
              caption="Sellers by quarter"
              columns={COLUMNS}
              rows={list}
              rowKey={({ id }) => id ?? 0}
              empty={
                <EmptyState icon={Landmark} title={`Nobody was paid in ${year}`}>
                  A booking counts once its money is sent to the player, or they mark it as
                  received.
                </EmptyState>
              }
            />
            <Pagination
              page={page}
              pageSize={SELLERS_PAGE_SIZE}
              totalCount={totalCount}
              onChange={setPage}
            />
          </>
        )}
      </QueryState>
    </Page>
  );
}
