import { describeMoment } from '@touchline/shared/contracts/bookings/describe-terms';
import type { InboxRow } from '@touchline/shared/contracts/bookings/enquiry';
import * as paths from '@touchline/shared/contracts/paths';
import { formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import { Badge, Cluster, Text } from '@touchline/shared/ui';
import { MessageSquare } from 'lucide-react';
import { StatusBadge } from '../terms/status-badge';
import styles from './inbox-item.module.css';

export function InboxItem({ row }: { row: InboxRow }) {
  const { terms } = row;
  return (
    <li className={styles.item} data-unread={row.unread > 0 || undefined}>
      <Link to={paths.enquiry(row.guid)} className={styles.name}>
        {row.otherName}
      </Link>
      <p className={styles.fee}>{formatPrice(terms.feePence, terms)}</p>
      <Text muted small className={styles.wide}>
        {row.topic} · {describeMoment(terms.startsAt)} · {terms.place}
      </Text>
      <Cluster className={styles.wide}>
        <StatusBadge status={row.status} waitingFor={row.waitingFor} reader={row.side} />
        {row.unread > 0 && <Badge icon={MessageSquare}>{row.unread} unread</Badge>}
      </Cluster>
    </li>
  );
}
