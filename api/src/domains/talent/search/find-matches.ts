import type { Clock } from '../../../kernel';
import type { ListingIndex } from '../listing-index/listing-index';
import { RowSets, type RowSet } from '../listing-index/row-sets';
import { topicIdsOf, venueOf, type Criteria } from './criteria';
import { eligibleRows, rowsInReach, rowsOffering } from './filters';
import { takeTurn } from './search-queue';

/**
 * The rows that match, those that would with one filter lifted, and how many would for each topic.
 * Who is listed is read in one turn, so a listing that changes meanwhile is found once, as it was.
 */
export async function findMatches(index: ListingIndex, criteria: Criteria, clock: Clock) {
  const { sport, career, category, interest, topics } = criteria;
  await takeTurn();
  const eligible = eligibleRows(index, criteria, clock.now());
  const inReach = rowsInReach(index, criteria);

  const offering = new RowSets<number>();
  for (const { id } of topics) {
    if (criteria.budget !== null) await takeTurn();
    offering.set(id, rowsOffering(index, criteria, id));
  }
  await takeTurn();

  /** The rows that pass each filter, or null if it is not set. */
  const passing = {
    topic: offering.rowsWithAny(topicIdsOf(criteria)),
    place: venueOf(criteria) && inReach,
    sport: sport && index.sport.rowsWithAny(sport.covers),
    career: career && index.career.rowsWith(career),
    category: category && index.category.rowsWith(category),
    interest: interest && index.interest.rowsWith(interest.slug),
  };

  function rowsWithout(...lifted: (keyof typeof passing)[]): RowSet {
    const rows = eligible.clone();
    for (const [filter, passes] of Object.entries(passing)) {
      if (passes && !lifted.some((each) => each === filter)) rows.intersection(passes);
    }
    return rows;
  }

  /** A remote topic counts athletes wherever they are. */
  function countTopics() {
    const anywhere = rowsWithout('topic', 'place');
    const near = inReach ? anywhere.new_intersection(inReach) : anywhere;
    const counts = topics.map(({ id, slug, isRemote }): [string, number] => [
      slug,
      offering.rowsWith(id).intersection_size(isRemote ? anywhere : near),
    ]);
    return Object.fromEntries(counts);
  }

  return { rows: rowsWithout(), rowsWithout, countTopics };
}

export type Matches = Awaited<ReturnType<typeof findMatches>>;
