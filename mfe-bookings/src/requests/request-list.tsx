import type { UseQueryResult } from '@tanstack/react-query';
import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RequestRow } from '@touchline/shared/contracts/requests/request';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { useSignedInUser } from '@touchline/shared/session';
import { Badge, ButtonLink, OlderPages, Page, QueryState, Stack, Tabs } from '@touchline/shared/ui';
import { Megaphone, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { RequestBadge } from '../job/request-badge';
import { RequestItem } from '../job/request-item';

const CLUB_TABS = [
  { to: paths.squadRequests, label: 'To your squad' },
  { to: paths.requests, label: 'Made by you' },
];

interface RequestListProps {
  query: UseQueryResult<{ list: RequestRow[]; next: number | null }>;
  reader: 'buyer' | 'club';
  empty: ReactNode;
}

/** The page of a buyer's own requests, or of those made to a club. */
export function RequestList({ query, reader, empty }: RequestListProps) {
  const isClub = useSignedInUser().currentTenant.tenantAccountType === TenantType.Club;
  const isBuyer = reader === 'buyer';

  const itemOf = (row: RequestRow) => (
    <RequestItem
      key={row.guid}
      request={row}
      to={(isBuyer ? paths.request : paths.squadRequest)(row.guid)}
      facts={[isBuyer ? row.askedOf : row.buyerName]}
    >
      <RequestBadge request={row} />
      <Badge>{row.offerCount > 0 ? countOf(row.offerCount, 'offer') : 'No offers'}</Badge>
      {isBuyer && row.waitingCount > 0 && <Badge tone="volt">{row.waitingCount} to answer</Badge>}
    </RequestItem>
  );

  return (
    <Page
      title="Requests"
      icon={Megaphone}
      width="medium"
      actions={
        isBuyer && (
          <ButtonLink to={paths.newRequest} icon={Plus}>
            Ask for Offers
          </ButtonLink>
        )
      }
    >
      {isClub && <Tabs label="Requests" tabs={CLUB_TABS} />}
      <QueryState query={query} errorMessage="Error getting requests">
        {({ list, next }) => (
          <>
            {list.length === 0 ? (
              empty
            ) : (
              <Stack as="ul" gap={12} aria-label="Requests">
                {list.map(itemOf)}
              </Stack>
            )}
            <OlderPages next={next} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
