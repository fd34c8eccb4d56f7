import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import { UserRole } from '@touchline/shared/contracts';
import { useSignedInUser } from '@touchline/shared/session';
import { InvitePlayers } from '@touchline/shared/squad';
import { Button, Card, Page, Pagination, QueryState, useListParams } from '@touchline/shared/ui';
import { Shirt, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { JoinLinkCard } from './join-link-card';
import { SquadFilters, useSquadFilters } from './squad-filters';
import { SquadList } from './squad-list';
import { SquadSummary } from './squad-summary';
import { SquadTable } from './squad-table';
import { SquadTabs } from './squad-tabs';

const PAGE_SIZE = 50;

export default function SquadPage() {
  const mayChange = useSignedInUser().userRole === UserRole.Administrator;
  const [isInviting, setIsInviting] = useState(false);
  const { page, setPage } = useListParams();
  const filters = useSquadFilters();
  const isFiltered = Object.values(filters).some((value) => value !== undefined);
  const query = useCall(
    'GET /clubs/getSquad',
    { page, pageSize: PAGE_SIZE, ...filters },
    { placeholderData: keepPreviousData },
  );
  const { option, groups } = query.data ?? {};
  const List = mayChange ? SquadList : SquadTable;

  return (
    <Page
      title="Squad"
      icon={Shirt}
      subtitle="Your players, and how close each is to being booked."
      actions={
        mayChange && (
          <Button
            variant={isInviting ? 'secondary' : 'primary'}
            icon={isInviting ? undefined : UserPlus}
            aria-expanded={isInviting}
            onClick={() => setIsInviting(!isInviting)}
            data-leaves-page={isInviting || undefined}
          >
            {isInviting ? 'Done inviting' : 'Invite players'}
          </Button>
        )
      }
    >
      <SquadTabs />
      {isInviting && (
        <>
          <JoinLinkCard option={option} />
          <Card title="Invite by email">
            <InvitePlayers option={option} groups={groups?.map(({ name }) => name)} />
          </Card>
        </>
      )}
      <QueryState query={query} errorMessage="Error getting your squad">
        {(squad) => (
          <>
            <SquadSummary squad={squad} />
            {(isFiltered || squad.totalCount > 0 || query.isPlaceholderData) && (
              <SquadFilters groups={groups} />
            )}
            <List squad={squad} isFiltered={isFiltered} />
            <Pagination
              page={page}
              pageSize={PAGE_SIZE}
              totalCount={squad.totalCount}
              onChange={setPage}
            />
          </>
        )}
      </QueryState>
    </Page>
  );
}
