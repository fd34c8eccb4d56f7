import { useCall } from '@touchline/shared/api';
import { ButtonLink } from '@touchline/shared/ui';
import styles from './profile-reminder.module.css';

/** Points a player to what remains before their profile is public, until nothing does. */
export function ProfileReminder() {
  const { steps = [], isPublic } = useCall('GET /talent/checklist').data ?? {};
  const next = steps.find(({ done }) => !done);
  if (isPublic || !next) return null;

  return (
    <section data-surface="ink" className={styles.reminder}>
      <div className={styles.words}>
        <h2>Businesses cannot find you yet</h2>
        <p>
          {steps.filter(({ done }) => done).length} of {steps.length} steps done. Next: {next.label}
        </p>
      </div>
      <ButtonLink to={next.href} variant="volt">
        Finish your profile
      </ButtonLink>
    </section>
  );
}
