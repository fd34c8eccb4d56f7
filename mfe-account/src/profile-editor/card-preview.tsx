import { subTitleOf } from '@touchline/shared/contracts/talent/sub-title';
import { AthleteCard } from '@touchline/shared/ui';
import { useWatch } from 'react-hook-form';
import styles from './card-preview.module.css';
import type { FormValues, Options, OwnProfile } from './form-values';

/** The player's card as it will look once what they have typed is saved. */
export function CardPreview({ profile, options }: { profile: OwnProfile; options: Options }) {
  const {
    sport = null,
    career = profile.career,
    team = '',
    squadNumber = '',
  } = useWatch<FormValues>();
  return (
    <section aria-label="Card preview" className={styles.preview}>
      <AthleteCard
        linked={false}
        athlete={{
          ...profile,
          subTitle: subTitleOf(options.sports.find(({ slug }) => slug === sport)?.name, career),
          sportsTypeLogo: sport,
          teamName: profile.club?.name ?? (team.trim() || null),
          playerNumber: /^\s*\d{1,2}\s*$/.test(squadNumber) ? Number(squadNumber) : null,
        }}
      />
    </section>
  );
}
