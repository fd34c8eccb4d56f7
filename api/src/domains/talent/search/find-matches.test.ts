import { setImmediate } from 'node:timers/promises';
import { createClock } from '../../../kernel';
import { ListingIndex } from '../listing-index/listing-index';
import { findMatches } from './find-matches';

const ATHLETES = 60_001;
const TOPICS = [1, 2, 3];
const UP_TO_100 = {
  ...{ q: null, sport: null, career: null, category: null, topic: null, interest: null },
  ...{ place: null, miles: null, date: null, busyIds: [] },
  budget: 100_00,
  hours: 1,
  topics: TOPICS.map((id) => ({ id, slug: `topic-${id}`, isRemote: false })),
};

const listing = (id, hourlyPence) => ({
  ...{ id, handle: `a${id}`, words: [], interests: [], following: 0, rank: 0 },
  ...{ sport: 'golf', career: 'former', travelMiles: 50, listedUntil: Infinity },
  profile: { category: null, town: 'Leeds', x: 0, y: 0 },
  rates: TOPICS.map((topic) => [topic, hourlyPence, 0]),
});

/** Those with an odd id are within the budget. */
function largeIndex() {
  const index = new ListingIndex();
  for (let id = 1; id <= ATHLETES; id++) index.add(listing(id, id % 2 ? 100_00 : 100_01));
  return index;
}

test('a long scan lets other work in, and counts once a listing that changes meanwhile', async () => {
  const index = largeIndex();
  let matches;
  const scan = findMatches(index, UP_TO_100, createClock()).then((found) => (matches = found));

  let turns = 0;
  for (; !matches; turns++) {
    index.remove(ATHLETES);
    index.add(listing(ATHLETES, 100_00));
    await setImmediate();
  }
  await scan;

  const ids = Array.from(matches.rows, (row) => index.id.at(row));
  expect(ids).toEqual(Array.from({ length: 30_001 }, (_, nth) => 2 * nth + 1));
  expect(Object.values(matches.countTopics())).toEqual([30_001, 30_001, 30_001]);
  expect(turns).toBeGreaterThanOrEqual(4);
});
