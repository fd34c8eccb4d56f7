import type { DashboardTask } from '@touchline/shared/contracts/dashboard/calls';
import { ButtonLink, Card, EmptyState, Text } from '@touchline/shared/ui';
import { CircleCheck } from 'lucide-react';
import styles from './task-list.module.css';

export function TaskList({ tasks }: { tasks: DashboardTask[] }) {
  if (tasks.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="You are all set">
        Anything that needs your attention will appear here.
      </EmptyState>
    );
  }

  return (
    <Card title="What to do next">
      <ol className={styles.tasks}>
        {tasks.map(({ id, title, description, path, action }, index) => (
          <li key={id} className={styles.task}>
            <div className={styles.text}>
              <h3>{title}</h3>
              <Text muted>{description}</Text>
            </div>
            <ButtonLink to={path} variant={index === 0 ? 'primary' : 'secondary'}>
              {action}
            </ButtonLink>
          </li>
        ))}
      </ol>
    </Card>
  );
}
