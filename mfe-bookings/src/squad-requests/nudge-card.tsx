import { invalidate, useAction } from '@touchline/shared/api';
import { REQUEST_FAILED, type CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import {
  Alert,
  Badge,
  Button,
  Card,
  Checkbox,
  errorAlert,
  Field,
  Input,
  Stack,
  Text,
  VisuallyHidden,
} from '@touchline/shared/ui';
import { useState } from 'react';
import { PlayerRow } from '../players/player-row';
import styles from './nudge-card.module.css';

/** A squad of this many is easier to search than to read. */
const SEARCH_FROM = 10;

const ANSWERS = {
  nudged: <Badge>Nudged</Badge>,
  passed: <Badge>Not for them</Badge>,
  offered: <Badge tone="info">Has offered</Badge>,
  booked: <Badge tone="success">Booked</Badge>,
};

export function NudgeCard({ request }: { request: CallOutput<'GET /squadRequests/get'> }) {
  const { guid, players, status, topic } = request;
  const [ticked, setTicked] = useState<number[]>([]);
  const [search, setSearch] = useState('');
  const nudge = useAction('POST /squadRequests/nudge', {
    onError: () => invalidate('GET /squadRequests/get'),
  });
  const failure = errorAlert(nudge.error, REQUEST_FAILED);

  const nudgeable =
    status === 'Open' ? players.filter(({ answer }) => !answer).map(({ id }) => id) : [];
  const playerIds = ticked.filter((id) => nudgeable.includes(id));
  const shown = players.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );

  const tickFor = ({ id, name }: (typeof players)[number]) => (
    <Checkbox
      label={<VisuallyHidden>Nudge {name}</VisuallyHidden>}
      checked={ticked.includes(id)}
      onChange={({ target }) =>
        setTicked(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
      }
    />
  );

  return (
    <Card
      title="Your players"
      description="They can all see it, and each sets their own price. A nudge tells those you choose at once."
    >
      {players.length === 0 && (
        <Text muted>
          None of your players has a public profile yet.{' '}
          <Link to={paths.squad}>Open your squad</Link>.
        </Text>
      )}
      {players.length >= SEARCH_FROM && (
        <Field label="Find a player">
          <Input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
        </Field>
      )}
      <Stack as="ul" aria-label="Players">
        {shown.map((player) => (
          <PlayerRow
            key={player.id}
            player={player}
            note={!player.hasRate && `Has no rate for ${topic}`}
            action={
              player.answer
                ? ANSWERS[player.answer]
                : nudgeable.includes(player.id) && tickFor(player)
            }
          />
        ))}
      </Stack>
      <Stack gap={8} className={styles.footer}>
        {failure && <Alert {...failure} />}
        {nudge.data && (
          <Alert tone="success" messages={`We have told ${countOf(nudge.data.count, 'player')}.`} />
        )}
        {nudgeable.length > 0 && (
          <Button
            disabled={playerIds.length === 0}
            busy={nudge.isPending}
            onClick={() => nudge.mutate({ guid, playerIds })}
          >
            {playerIds.length > 0
              ? `Nudge ${countOf(playerIds.length, 'Player')}`
              : 'Tick Players to Nudge'}
          </Button>
        )}
      </Stack>
    </Card>
  );
}
