import { priceWithVat } from '@touchline/shared/contracts/bookings/split-price';
import { AGREED } from '@touchline/shared/contracts/bookings/transitions';
import type { Offer } from '@touchline/shared/contracts/requests/request';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Cluster, Field, Select, Stack } from '@touchline/shared/ui';
import { useState } from 'react';
import { AnswerDialog, type Answer } from './answer-dialog';
import { OfferCard } from './offer-card';
import type { OwnRequest } from './request-page';
import styles from './requests.module.css';

/** Each order's name, and what it puts lowest first. */
const ORDERS: Record<string, (offer: Offer) => number> = {
  'Lowest price': ({ terms }) => priceWithVat(terms),
  Nearest: ({ miles }) => miles ?? Number.MAX_VALUE,
  'Best rated': ({ player }) => -(player?.rating?.average ?? 0),
  'Largest following': ({ player }) => -(player?.socialFollowing ?? 0),
};

/** Those that are booked come first, and those that have ended last. */
const stageOf = ({ status, waitingFor }: Offer) =>
  waitingFor ? 1 : AGREED.includes(status) ? 0 : 2;

export function OfferList({ request }: { request: OwnRequest }) {
  const [order, setOrder] = useState('Lowest price');
  const [answer, setAnswer] = useState<Answer>();
  const keyOf = ORDERS[order] ?? (() => 0);
  const offers = request.offers.toSorted(
    (one, other) => stageOf(one) - stageOf(other) || keyOf(one) - keyOf(other),
  );

  return (
    <Stack as="section">
      <Cluster justify="space-between" align="end">
        <h2>{countOf(offers.length, 'offer')}</h2>
        {offers.length > 2 && (
          <Field label="Sort by">
            <Select value={order} onChange={({ target }) => setOrder(target.value)}>
              {Object.keys(ORDERS).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </Field>
        )}
      </Cluster>
      <ul aria-label="Offers" className={styles.offers}>
        {offers.map((offer) => (
          <OfferCard
            key={offer.guid}
            offer={offer}
            request={request}
            onAnswer={(action) => setAnswer({ action, offer })}
          />
        ))}
      </ul>
      {answer && (
        <AnswerDialog {...answer} request={request} onClose={() => setAnswer(undefined)} />
      )}
    </Stack>
  );
}
