import { useCall } from '@touchline/shared/api';
import { EmptyState, useBefore } from '@touchline/shared/ui';
import { Megaphone } from 'lucide-react';
import { RequestList } from './request-list';

export default function RequestsPage() {
  const query = useCall('GET /requests/list', { before: useBefore() }, { staleTime: 0 });
  return (
    <RequestList
      query={query}
      reader="buyer"
      empty={
        <EmptyState icon={Megaphone} title="No requests yet">
          Describe a job, and players come to you with their prices.
        </EmptyState>
      }
    />
  );
}
