import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import { SelectField, useField } from '@touchline/shared/forms';
import { Button, Card, Fieldset, IconButton, Stack } from '@touchline/shared/ui';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { PlayerRow } from '../players/player-row';
import { Suggestions } from '../players/suggestions';
import { useChosenPlayers, type ChosenPlayer } from './use-chosen-players';
import { useJobFilters } from './use-job-filters';

function noteOn({ athlete, estimate, isMissing }: ChosenPlayer, hasTopic: boolean) {
  if (isMissing) return 'This profile could not be loaded';
  if (estimate) return `About ${formatPrice(estimate, athlete)}`;
  const offered = athlete?.rates.map(({ topic }) => topic).join(', ');
  return offered && `Offers ${hasTopic ? 'only ' : ''}${offered}`;
}

export function PlayerChooser({ params }: { params: URLSearchParams }) {
  const chosen = useChosenPlayers();
  const filters = useJobFilters(params);
  const players = useField<string[]>('players');
  const wanted = useField<number>('wanted');
  const hasTopic = Boolean(useField<number>('topicId').value);
  const handles = chosen.map(({ handle }) => handle);
  const [isBrowsing, setBrowsing] = useState(handles.length === 0);

  function remove(handle: string) {
    players.onChange(handles.filter((each) => each !== handle));
    wanted.onChange(Math.max(1, Math.min(wanted.value ?? 1, handles.length - 1)));
    if (handles.length === 1) setBrowsing(true);
  }

  return (
    <Card title="Players" description={`Ask one, or up to ${BOOKING_LIMITS.players} at once.`}>
      {chosen.length > 0 && (
        <Stack as="ul" aria-label="Chosen players">
          {chosen.map((each) => {
            const player = each.athlete ?? { handle: each.handle, name: `@${each.handle}` };
            return (
              <PlayerRow
                key={each.handle}
                player={player}
                note={noteOn(each, hasTopic)}
                action={
                  <IconButton
                    icon={X}
                    label={`Remove ${player.name}`}
                    onClick={() => remove(each.handle)}
                  />
                }
              />
            );
          })}
        </Stack>
      )}
      {chosen.length > 1 && (
        <SelectField
          name="wanted"
          label="How many do you need?"
          hint="Once that many are booked, the other enquiries close."
          options={chosen.map((_, index) => ({ value: index + 1, label: String(index + 1) }))}
        />
      )}
      {chosen.length < BOOKING_LIMITS.players &&
        (isBrowsing ? (
          <Fieldset label="Players who fit the job" error={players.error}>
            <Suggestions
              filters={filters}
              except={handles}
              action={({ handle, name }) => (
                <Button
                  variant="secondary"
                  size="small"
                  icon={Plus}
                  aria-label={`Add ${name}`}
                  onClick={() => players.onChange([...handles, handle])}
                >
                  Add
                </Button>
              )}
            />
          </Fieldset>
        ) : (
          <Button variant="secondary" icon={Plus} onClick={() => setBrowsing(true)}>
            Suggest more players
          </Button>
        ))}
    </Card>
  );
}
