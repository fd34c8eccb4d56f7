import type { AthleteCard } from '@touchline/shared/contracts/talent/athlete';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Button, ButtonLink, IconButton } from '@touchline/shared/ui';
import { Check, ListPlus } from 'lucide-react';
import styles from './shortlist.module.css';
import type { Shortlist } from './use-shortlist';

/** Enquire and Shortlist, for under an athlete's card. */
export function CardActions({
  athlete: { handle, name },
  shortlist,
}: {
  athlete: AthleteCard;
  shortlist: Shortlist;
}) {
  const isListed = shortlist.handles.includes(handle);
  return (
    <div className={styles.actions}>
      <ButtonLink
        to={shortlist.pathTo([handle])}
        variant="secondary"
        aria-label={`Enquire: ${name}`}
      >
        Enquire
      </ButtonLink>
      <IconButton
        variant={isListed ? 'primary' : 'secondary'}
        icon={isListed ? Check : ListPlus}
        label={`Shortlist ${name}`}
        aria-pressed={isListed}
        disabled={shortlist.isFull && !isListed}
        onClick={() => shortlist.toggle(handle)}
      />
    </div>
  );
}

export function ShortlistBar({ shortlist }: { shortlist: Shortlist }) {
  const { handles, isFull, clear, pathTo } = shortlist;
  if (handles.length === 0) return null;
  return (
    <section aria-label="Shortlist" data-surface="ink" className={styles.bar}>
      <p aria-live="polite">
        {countOf(handles.length, 'player')}
        {isFull && ' (full)'}
      </p>
      <Button variant="secondary" size="small" onClick={clear}>
        Clear
      </Button>
      <ButtonLink to={pathTo(handles)} variant="volt">
        {handles.length > 1 ? 'Enquire with all' : 'Enquire'}
      </ButtonLink>
    </section>
  );
}
