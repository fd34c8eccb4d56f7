import { useCall } from '@touchline/shared/api';
import { HOST_VIEWS, type HostView } from '@touchline/shared/contracts/requests/request-rules';
import {
  EmptyState,
  Field,
  OlderPages,
  QueryState,
  Select,
  Stack,
  useBefore,
  useListParams,
  type AlertMessage,
} from '@touchline/shared/ui';
import { Megaphone } from 'lucide-react';
import { useState } from 'react';
import { ModerationFrame } from '../moderation/moderation-frame';
import styles from '../moderation/moderation.module.css';
import { RequestCard } from './request-card';

const VIEWS: Record<HostView, { label: string; empty: string }> = {
  unanswered: { label: 'Open, with no offer', empty: 'No open request is without an offer' },
  reported: { label: 'Reported', empty: 'No request is reported' },
  open: { label: 'All that are open', empty: 'No request is open' },
  all: { label: 'Every request', empty: 'No requests yet' },
};

export default function RequestsPage() {
  const { filters, setFilters } = useListParams('before');
  const view = HOST_VIEWS.find((each) => each === filters.view) ?? 'unanswered';
  const [alert, setAlert] = useState<AlertMessage>();
  const requests = useCall(
    'GET /hostRequests/list',
    { view, before: useBefore() },
    { staleTime: 0 },
  );
  const counts: Partial<Record<HostView, number>> = useCall('GET /hostRequests/waiting').data ?? {};

  return (
    <ModerationFrame alert={alert}>
      <div className={styles.filters}>
        <Field label="Show">
          <Select value={view} onChange={({ target }) => setFilters({ view: target.value })}>
            {HOST_VIEWS.map((each) => (
              <option key={each} value={each}>
                {VIEWS[each].label + (counts[each] ? ` (${counts[each]})` : '')}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <QueryState query={requests} errorMessage="There was an error loading the requests">
        {({ list, next }) => (
          <>
            {list.length === 0 ? (
              <EmptyState icon={Megaphone} title={VIEWS[view].empty}>
                A request with no offer shows where players are wanted.
              </EmptyState>
            ) : (
              <Stack as="ul" aria-label="Requests">
                {list.map((request) => (
                  <RequestCard key={request.guid} request={request} onOutcome={setAlert} />
                ))}
              </Stack>
            )}
            <OlderPages next={next} />
          </>
        )}
      </QueryState>
    </ModerationFrame>
  );
}
