import { useCall } from '@touchline/shared/api';
import { EmptyState, useBefore } from '@touchline/shared/ui';
import { Megaphone } from 'lucide-react';
import { RequestList } from '../requests/request-list';

export default function SquadRequestsPage() {
  const query = useCall('GET /squadRequests/list', { before: useBefore() }, { staleTime: 0 });
  return (
    <RequestList
      query={query}
      reader="club"
      empty={
        <EmptyState icon={Megaphone} title="No requests to your squad yet">
          Businesses ask from your club's page, so share it with your sponsors.
        </EmptyState>
      }
    />
  );
}
