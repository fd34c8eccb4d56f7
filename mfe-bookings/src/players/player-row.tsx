import * as paths from '@touchline/shared/contracts/paths';
import type { AthleteCard } from '@touchline/shared/contracts/talent/athlete';
import { Link } from '@touchline/shared/router';
import { Avatar, Text } from '@touchline/shared/ui';
import type { ReactNode } from 'react';
import styles from './player-row.module.css';

interface PlayerRowProps {
  player: Pick<AthleteCard, 'name' | 'handle'> &
    Partial<Pick<AthleteCard, 'backgroundImageUrl' | 'subTitle' | 'town'>>;
  /** What they would cost, or why they cannot come. */
  note?: ReactNode;
  action: ReactNode;
  as?: 'li' | 'div';
}

export function PlayerRow({ player, note, action, as: Tag = 'li' }: PlayerRowProps) {
  return (
    <Tag className={styles.row}>
      <Avatar name={player.name} src={player.backgroundImageUrl} size={44} />
      <div>
        <Link to={paths.athlete(player.handle)}>{player.name}</Link>
        <Text muted small>
          {[player.subTitle, player.town].filter(Boolean).join(' · ')}
        </Text>
        {note && <Text small>{note}</Text>}
      </div>
      {action}
    </Tag>
  );
}
