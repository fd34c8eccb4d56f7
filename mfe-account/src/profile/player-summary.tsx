import { useCall } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import {
  AthleteCard,
  Badge,
  ButtonLink,
  Card,
  Cluster,
  QueryState,
  Text,
} from '@touchline/shared/ui';
import { Pencil } from 'lucide-react';
import styles from './player-summary.module.css';

export function PlayerSummary() {
  const query = useCall('GET /talent/myProfile');
  return (
    <QueryState query={query} errorMessage="There was an error loading your profile">
      {({ checklist, rates, ...athlete }) => (
        <div className={styles.summary}>
          <AthleteCard athlete={athlete} linked={false} className={styles.card} />
          <Card
            title="Your player profile"
            className={styles.details}
            actions={
              checklist.isPublic ? (
                <Badge tone="success">Public</Badge>
              ) : (
                <Badge tone="warning">{checklist.isPaused ? 'Paused' : 'Not public'}</Badge>
              )
            }
          >
            <ul className={styles.lines}>
              {checklist.steps.map(
                ({ key, label, done }) => !done && <li key={key}>To do: {label}</li>,
              )}
              {rates.map(({ topicId, topic, hourlyPence }) => (
                <li key={topicId}>
                  {topic}{' '}
                  <Text as="span" muted>
                    {formatPrice(hourlyPence, athlete)} an hour
                  </Text>
                </li>
              ))}
            </ul>
            <Cluster>
              <ButtonLink to={paths.profileEditor} icon={Pencil}>
                Edit Profile
              </ButtonLink>
              {checklist.isPublic && (
                <ButtonLink to={paths.athlete(athlete.handle)} variant="secondary">
                  View Public Page
                </ButtonLink>
              )}
            </Cluster>
          </Card>
        </div>
      )}
    </QueryState>
  );
}
