import { useCall } from '@touchline/shared/api';
import { formatCount, formatDate } from '@touchline/shared/contracts';
import {
  CLUB_QUEUE,
  QUEUES,
  REQUEST_QUEUE,
} from '@touchline/shared/contracts/moderation/moderation-rules';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Card, Grid, QueryState, Stat } from '@touchline/shared/ui';
import styles from './overview.module.css';

export function ModerationQueues() {
  const waiting = useCall('GET /moderation/waiting', {}, { staleTime: 0 });
  const { data: clubs } = useCall('GET /moderation/clubs', {}, { staleTime: 0 });
  const { data: requests } = useCall('GET /hostRequests/waiting', {}, { staleTime: 0 });
  return (
    <Card title="Waiting for you">
      <QueryState query={waiting} errorMessage="There was an error loading what is waiting">
        {(queues) => (
          <Grid as="ul" min={105} gap={8}>
            {queues.map(({ queue, count, since }) => (
              <Tile
                key={queue}
                {...QUEUES[queue]}
                count={count}
                hint={since && `Since ${formatDate(since)}`}
              />
            ))}
            {clubs && <Tile {...CLUB_QUEUE} count={clubs.totalCount} hint="To check" />}
            {requests && (
              <>
                <Tile {...REQUEST_QUEUE} count={requests.reported} hint="To check" />
                <Tile
                  noun="unanswered request"
                  path={paths.adminRequests}
                  count={requests.unanswered}
                  hint="No offer yet"
                />
              </>
            )}
          </Grid>
        )}
      </QueryState>
    </Card>
  );
}

interface TileProps {
  noun: string;
  path: string;
  count: number;
  hint: string | null;
}

function Tile({ noun, path, count, hint }: TileProps) {
  return (
    <li>
      <Link to={path} data-waiting={count > 0 || undefined} className={styles.tile}>
        <Stat
          value={formatCount(count)}
          label={noun + (count === 1 ? '' : 's')}
          hint={count > 0 ? hint : 'All clear'}
        />
      </Link>
    </li>
  );
}
