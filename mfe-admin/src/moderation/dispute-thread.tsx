import { formatDateTime } from '@touchline/shared/contracts';
import { describeEvent } from '@touchline/shared/contracts/bookings/describe-event';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { Card, Stack, Text } from '@touchline/shared/ui';
import { Fragment } from 'react';
import styles from './moderation.module.css';

function Facts({ facts }: { facts: { label: string; value: string }[] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(({ label, value }) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

const reach = ({ name, contact }: Thread['buyer']) =>
  [name, contact?.email, contact?.phone].filter(Boolean).join(', ');

export function Agreement({ thread: { topic, terms, buyer, player, club } }: { thread: Thread }) {
  return (
    <Card title="What was agreed">
      <Facts
        facts={[
          { label: 'Topic', value: topic },
          ...describeTerms(terms),
          { label: 'Business', value: reach(buyer) },
          { label: 'Player', value: reach(player) },
          ...(club ? [{ label: 'Club', value: club.name }] : []),
        ]}
      />
    </Card>
  );
}

export function DisputeThread({ thread: { events, buyer, player } }: { thread: Thread }) {
  const names = { buyer: buyer.name, player: player.name };
  return (
    <Card title="Conversation">
      <Stack as="ol">
        {events.map(({ id, kind, detail, by, text, terms, createdAt }) => (
          <Stack as="li" key={id} gap={4} data-kind={kind} className={styles.step}>
            <strong>{describeEvent(detail ?? kind, by, names)}</strong>
            <Text muted small>
              {formatDateTime(createdAt)}
            </Text>
            {terms && <Facts facts={describeTerms(terms)} />}
            {text && <p className={styles.words}>{text}</p>}
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}
