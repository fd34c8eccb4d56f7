import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import { describePeriod } from '@touchline/shared/contracts/bookings/describe-terms';
import { Link } from '@touchline/shared/router';
import {
  EmptyState,
  Page,
  Pagination,
  QueryState,
  Table,
  Text,
  useListParams,
  type Column,
} from '@touchline/shared/ui';
import * as paths from '@touchline/shared/contracts/paths';
import { CalendarDays, Shirt } from 'lucide-react';
import { SquadTabs } from './squad-tabs';

type Booking = CallOutput<'GET /clubs/getComingBookings'>['list'][number];

const PAGE_SIZE = 50;

const COLUMNS: Column<Booking>[] = [
  { header: 'When', cell: describePeriod },
  { header: 'Player', cell: ({ player }) => player },
  { header: 'Booked for', cell: ({ topic }) => topic },
];

export default function SquadBookingsPage() {
  const { page, setPage } = useListParams();
  const bookings = useCall(
    'GET /clubs/getComingBookings',
    { page, pageSize: PAGE_SIZE },
    { placeholderData: keepPreviousData },
  );

  return (
    <Page title="Squad" icon={Shirt} subtitle="When your players are booked, soonest first.">
      <SquadTabs />
      <QueryState query={bookings} errorMessage="Error getting your squad's bookings">
        {({ list, totalCount }) => (
          <>
            <Table
              caption="Coming bookings"
              columns={COLUMNS}
              rows={list}
              rowKey={({ id }) => id}
              empty={
                <EmptyState icon={CalendarDays} title="No bookings coming up">
                  A booking shows here once one of your players agrees it.
                </EmptyState>
              }
            />
            <Pagination
              page={page}
              pageSize={PAGE_SIZE}
              totalCount={totalCount}
              onChange={setPage}
            />
          </>
        )}
      </QueryState>
      <Text muted small>
        The place, the fee and the business stay with the player. To see these dates in your own
        calendar, use your <Link to={`${paths.organisation}/integration`}>calendar feed</Link>.
      </Text>
    </Page>
  );
}
