import { GROUP_LIMITS } from '@touchline/shared/contracts/clubs/partnership';
import { count, eq, inArray, sql } from 'drizzle-orm';
import { Refusal, type Context, type Database } from '../../kernel';
import { idsOf } from './link-of';
import { squadLinks, type SquadLink } from './tables';

/** Women’s, women's and Womens are one group. */
const keyOf = (name: string) => name.toLowerCase().replace(/['‘’]/g, '');

/** A club's groups in alphabetical order, each with its size. */
export function groupsOf(db: Database, clubId: number) {
  const name = sql<string>`name`;
  return db
    .select({ name, size: count() })
    .from(sql`${squadLinks}, unnest(${squadLinks.groups}) as name`)
    .where(eq(squadLinks.clubId, clubId))
    .groupBy(name)
    .orderBy(sql`lower(${name})`);
}

/** Gives a function that spells a group as a locked club already does, and refuses one too many. */
export async function groupSpeller(db: Database, clubId: number) {
  const known = new Map((await groupsOf(db, clubId)).map(({ name }) => [keyOf(name), name]));
  return (typed: string): string => {
    const name = known.get(keyOf(typed));
    if (name) return name;
    if (known.size >= GROUP_LIMITS.groups) {
      const limit = `A club can have ${GROUP_LIMITS.groups} groups`;
      throw new Refusal('invalid', `${limit}, so there is no room for '${typed}'.`);
    }
    known.set(keyOf(typed), typed);
    return typed;
  };
}

/** Puts some of a locked club's players in a group, and gives those who were not in it. */
export async function addToGroup(
  { db }: Context,
  clubId: number,
  links: SquadLink[],
  typed: string,
) {
  const name = (await groupSpeller(db, clubId))(typed);
  const changed = links.filter(({ groups }) => !groups.includes(name));
  await db
    .update(squadLinks)
    .set({ groups: sql`array_append(${squadLinks.groups}, ${name})` })
    .where(inArray(squadLinks.id, idsOf(changed)));
  return changed;
}

/** Takes some of a locked club's players out of a group, and gives those who were in it. */
export async function takeFromGroup({ db }: Context, links: SquadLink[], typed: string) {
  const name = links.flatMap(({ groups }) => groups).find((each) => keyOf(each) === keyOf(typed));
  if (!name) return [];
  const changed = links.filter(({ groups }) => groups.includes(name));
  await db
    .update(squadLinks)
    .set({ groups: sql`array_remove(${squadLinks.groups}, ${name})` })
    .where(inArray(squadLinks.id, idsOf(changed)));
  return changed;
}
