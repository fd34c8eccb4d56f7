import { keepPreviousData } from '@tanstack/react-query';
import { useCall } from '@touchline/shared/api';
import type { CallInput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { SearchRow } from '@touchline/shared/contracts/talent/athlete';
import { formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import { QueryState, Stack, Text } from '@touchline/shared/ui';
import type { ReactNode } from 'react';
import { PlayerRow } from './player-row';

const SHOWN = 4;

interface SuggestionsProps {
  filters: CallInput<'GET /talent/search'>;
  /** Where to look when the place is a venue that the search does not know. */
  otherwiseNear?: string | null;
  /** Handles. */
  except: (string | null)[];
  action: (player: SearchRow) => ReactNode;
}

export function Suggestions({ filters, otherwiseNear, except, action }: SuggestionsProps) {
  const input = { ...filters, pageSize: SHOWN + except.length };
  const options = { placeholderData: keepPreviousData };
  const near = useCall('GET /talent/search', input, options);
  const elsewhere = useCall(
    'GET /talent/search',
    { ...input, place: otherwiseNear },
    { ...options, enabled: near.isError },
  );

  return (
    <QueryState query={near.isError ? elsewhere : near} errorMessage="Error finding players">
      {({ list }) => {
        const players = list.filter(({ handle }) => !except.includes(handle)).slice(0, SHOWN);
        return players.length === 0 ? (
          <Text muted>
            Nobody {list.length > 0 ? 'else fits' : 'fits yet'}.{' '}
            <Link to={paths.findTalent}>Try a wider search</Link>, or{' '}
            <Link to={paths.newRequest}>post a request</Link> and let players offer.
          </Text>
        ) : (
          <Stack>
            {near.isError && (
              <Text muted small>
                These players{' '}
                {otherwiseNear ? `travel to ${otherwiseNear}` : 'are from all over the UK'}. To find
                those near the venue, end the place with its town.
              </Text>
            )}
            <Stack as="ul" aria-label="Suggested players">
              {players.map((player) => (
                <PlayerRow
                  key={player.id}
                  player={player}
                  note={`About ${formatPrice(player.estimatePence, player)} for ${player.estimateTopic}`}
                  action={action(player)}
                />
              ))}
            </Stack>
          </Stack>
        );
      }}
    </QueryState>
  );
}
