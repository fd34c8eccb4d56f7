import type { SearchQuery, TeamQuery } from '@touchline/shared/contracts/talent/search-query';
import { SEARCH } from '@touchline/shared/contracts/talent/talent-rules';
import { sql } from 'drizzle-orm';
import { ask, sliceOf, type Context, type Database } from '../../../kernel';
import { choose, chooseTopic, resolvePlace, type Options } from '../../catalogue';
import { busyOnDay } from '../events';
import { readText } from './terms';

/** The filters that athletes and teams share, as things rather than text. */
export async function readSharedCriteria(db: Database, options: Options, query: TeamQuery) {
  const sports = [...options.sportFamilies, ...options.sports];
  return {
    sport: query.sport === null ? null : choose('sport', sports, query.sport),
    place: query.place === null ? null : await resolvePlace(db, query.place),
    miles: query.place === null ? null : query.miles,
  };
}

/** The ids come as one value, which is far quicker than as rows. */
async function idsBusyOn(context: Context, date: string): Promise<number[]> {
  const busy = await ask(context, busyOnDay, date);
  const { rows } = await context.db.execute<{ ids: number[] }>(
    sql`select to_json(array(${busy})) as ids`,
  );
  return rows[0]?.ids ?? [];
}

/** What a search for athletes asks, by the names of its filters. Null is no filter. */
export async function readCriteria(context: Context, options: Options, query: SearchQuery) {
  const { db } = context;
  const { career, category, topic, interest, budget, hours, date } = query;
  const shared = await readSharedCriteria(db, options, query);
  const q = await readText(db, options, query.q);
  return {
    ...shared,
    q,
    career,
    category,
    topic: topic === null ? null : chooseTopic(options, topic),
    interest: interest === null ? null : choose('interest', options.interests, interest),
    budget,
    date,
    /** Counts only while `date` is set. */
    busyIds: date ? await idsBusyOn(context, date) : [],
    hours: hours ?? 1,
    /** The topics whose rates count when none is chosen. */
    topics: options.topics,
  };
}

export type Criteria = Awaited<ReturnType<typeof readCriteria>>;

export const sliceFor = ({ page, pageSize }: TeamQuery) =>
  sliceOf({ page: page ?? 1, pageSize: pageSize ?? SEARCH.pageSize });

/** The topic that was chosen, or else any that the text names. */
export const topicsAsked = ({ topic, q }: Criteria) => (topic ? [topic] : (q?.topics ?? []));

/** The place whose distance matters, which for a remote topic is none. */
export function venueOf(criteria: Criteria) {
  const asked = topicsAsked(criteria);
  return asked.length > 0 && asked.every(({ isRemote }) => isRemote) ? null : criteria.place;
}

/** The topics whose rates count. */
export function topicIdsOf(criteria: Criteria) {
  const asked = topicsAsked(criteria);
  return (asked.length > 0 ? asked : criteria.topics).map(({ id }) => id);
}
