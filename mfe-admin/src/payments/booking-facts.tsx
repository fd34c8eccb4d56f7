import { formatDate } from '@touchline/shared/contracts';
import type { PaymentProblem } from '@touchline/shared/contracts/payment-problems/payment-problem';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Fragment } from 'react';
import styles from '../moderation/moderation.module.css';

export function BookingFacts({ booking }: { booking: NonNullable<PaymentProblem['booking']> }) {
  const { guid, reference, topic, startsAt, status, buyer, player, club } = booking;
  return (
    <dl className={styles.facts}>
      <dt>Booking</dt>
      <dd>
        {reference}, {topic}, {formatDate(startsAt)}
      </dd>
      <dt>Status</dt>
      <dd>
        {status === 'Disputed' ? (
          <Link to={`${paths.adminDisputes}/${guid}`}>Disputed</Link>
        ) : (
          status
        )}
      </dd>
      {Object.entries({ Buyer: buyer, Player: player, Club: club }).map(
        ([role, party]) =>
          party && (
            <Fragment key={role}>
              <dt>{role}</dt>
              <dd>
                {party.id ? (
                  <Link to={`/admin/organisations/${party.id}`}>{party.name}</Link>
                ) : (
                  party.name
                )}
              </dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
