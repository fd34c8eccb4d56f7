import { formatPence } from '@touchline/shared/contracts';
import { describeWhen } from '@touchline/shared/contracts/requests/describe-job';
import type { JobRequest } from '@touchline/shared/contracts/requests/request';
import { Link } from '@touchline/shared/router';
import { Cluster, Text } from '@touchline/shared/ui';
import type { ReactNode } from 'react';
import row from '../inbox/inbox-item.module.css';
import styles from './job.module.css';

interface RequestItemProps {
  request: JobRequest;
  to: string;
  /** Who it is from or for, or how far away. */
  facts: (string | false)[];
  /** Its badges. */
  children: ReactNode;
}

export function RequestItem({ request, to, facts, children }: RequestItemProps) {
  const { topic, place, brief, budgetPence } = request;
  return (
    <li className={row.item}>
      <Link to={to} className={row.name}>
        {topic}, {place}
      </Link>
      {budgetPence ? (
        <p className={row.fee}>{formatPence(budgetPence)}</p>
      ) : (
        <Text muted small>
          Open to offers
        </Text>
      )}
      <Text muted small className={row.wide}>
        {[describeWhen(request), ...facts].filter(Boolean).join(' · ')}
      </Text>
      <p className={`${row.wide} ${styles.excerpt}`}>{brief}</p>
      <Cluster className={row.wide}>{children}</Cluster>
    </li>
  );
}
