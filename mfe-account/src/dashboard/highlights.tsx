import type { DashboardHighlight } from '@touchline/shared/contracts/dashboard/calls';
import { ButtonLink, Card, Text } from '@touchline/shared/ui';
import styles from './highlights.module.css';

export function Highlights({ highlights }: { highlights: DashboardHighlight[] }) {
  return (
    <ul aria-label="Right now" className={styles.list}>
      {highlights.map(({ id, label, headline, description, path, action }, index) => (
        <Card key={id} as="li" className={styles.card}>
          <div className={styles.text}>
            <h2 className={styles.label}>{label}</h2>
            <p className={styles.headline}>{headline}</p>
            <Text muted small>
              {description}
            </Text>
          </div>
          <ButtonLink to={path} variant={index === 0 ? 'primary' : 'secondary'}>
            {action}
          </ButtonLink>
        </Card>
      ))}
    </ul>
  );
}
