import { formatPence } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { Opportunity } from '@touchline/shared/contracts/requests/request';
import { describeDistance } from '@touchline/shared/contracts/talent/describe-figures';
import { Badge, ButtonLink } from '@touchline/shared/ui';
import styles from '../job/job.module.css';
import { RequestItem } from '../job/request-item';

const REASONS = {
  named: 'Asked for you by name',
  nudged: 'Your club suggests you',
  club: 'Asked of your club',
};

export function OpportunityItem({ opportunity }: { opportunity: Opportunity }) {
  const { guid, buyerName, miles, reason, offer, deliverables, usage } = opportunity;
  const to = paths.opportunity(guid);

  return (
    <RequestItem request={opportunity} to={to} facts={[buyerName]}>
      {reason && <Badge tone="volt">{REASONS[reason]}</Badge>}
      {miles !== null && <Badge>{describeDistance(miles)}</Badge>}
      {deliverables?.map(({ what, quantity }) => (
        <Badge key={what} className={styles.wrapping}>
          {quantity} × {what}
        </Badge>
      ))}
      {usage && <Badge>Photo rights</Badge>}
      {offer ? (
        <Badge tone="info">You offered {formatPence(offer.terms.feePence)}</Badge>
      ) : (
        <ButtonLink to={to} size="small" className={styles.action}>
          Offer my price
        </ButtonLink>
      )}
    </RequestItem>
  );
}
