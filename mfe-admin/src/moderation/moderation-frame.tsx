import { useCall } from '@touchline/shared/api';
import { formatCount } from '@touchline/shared/contracts';
import { CLUB_QUEUE, QUEUES } from '@touchline/shared/contracts/moderation/moderation-rules';
import * as paths from '@touchline/shared/contracts/paths';
import { Badge, Page, Tabs, type AlertMessage } from '@touchline/shared/ui';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';

const withCount = (label: string, count: number) => (
  <>
    {label} {count > 0 && <Badge tone="warning">{formatCount(count)}</Badge>}
  </>
);

export function ModerationFrame({
  alert,
  children,
}: {
  alert?: AlertMessage;
  children: ReactNode;
}) {
  const { data: queues = [] } = useCall('GET /moderation/waiting', {}, { staleTime: 0 });
  const { data: clubs } = useCall('GET /moderation/clubs', {}, { staleTime: 0 });
  const { data: requests } = useCall('GET /hostRequests/waiting', {}, { staleTime: 0 });
  const all = queues.reduce((sum, { count }) => sum + count, 0);
  const disputes = queues.find(({ queue }) => queue === 'dispute')?.count ?? 0;

  return (
    <Page title="Moderation" icon={Flag} alert={alert}>
      <Tabs
        label="Moderation"
        tabs={[
          { to: paths.adminModeration, label: withCount('Reported', all - disputes) },
          { to: QUEUES.dispute.path, label: withCount('Disputes', disputes) },
          { to: CLUB_QUEUE.path, label: withCount('Clubs', clubs?.totalCount ?? 0) },
          { to: paths.adminRequests, label: withCount('Requests', requests?.reported ?? 0) },
          { to: '/admin/moderation/profiles', label: 'Profiles' },
        ]}
      />
      {children}
    </Page>
  );
}
