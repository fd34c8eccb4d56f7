import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Terms, Thread } from '@touchline/shared/contracts/bookings/enquiry';
import type { Figure } from '../terms/figure-list';

const HEADLINES = ['When', 'Fee'];

/** The terms that the waiting offer would replace: those agreed, or else the offer before it. */
export const termsBefore = ({ proposal, terms, events }: Thread) =>
  proposal ? terms : events.flatMap((event) => event.terms ?? []).at(-2);

/** What each offer changed, by the id of its event. The first has only its headlines. */
export function offerChanges(events: Thread['events']): Map<number, Figure[]> {
  const changes = new Map<number, Figure[]>();
  let standing: Terms | undefined;
  let proposed: Terms | undefined;

  for (const { id, kind, terms } of events) {
    if (kind === 'acceptChange') standing = proposed;
    if (!terms) continue;
    const isFirst = !standing;
    const lines = describeTerms(terms, standing);
    changes.set(
      id,
      lines.filter(({ label, was }) => (isFirst ? HEADLINES.includes(label) : was)),
    );
    if (kind === 'proposeChange') proposed = terms;
    else standing = terms;
  }
  return changes;
}
