import { eq, getTableName, sql } from 'drizzle-orm';
import type { bookingTypes } from '../booking-types/tables';
import { found, only, Refusal, type Database, type Input } from '../core';
import { databaseFault, isUniqueViolation } from '../database/results';
import type { countries, currencies } from './tables';

const STILL_REFERRED_TO = ['23503', '23001'];

export interface ReferenceList {
  path: '/bookingtypes' | '/countries' | '/currencies';
  noun: string;
  table: typeof bookingTypes | typeof countries | typeof currencies;
}

type Draft = Input<`POST ${ReferenceList['path']}/create`>;

/** The writes to a plain list, whose entries are numbered from 0 without gaps. */
export function operationsOn({ noun, table: anyTable }: ReferenceList) {
  // Drizzle cannot type writes to a union of tables. Each list's contract holds them to its own columns.
  const table = anyTable as typeof bookingTypes;

  /** One change at a time, so that the order never has a gap or a repeat. */
  async function change<Result>(db: Database, work: () => Promise<Result>) {
    try {
      return await db.transaction(async () => {
        await db.execute(sql`select pg_advisory_xact_lock(hashtext(${getTableName(table)}))`);
        return work();
      });
    } catch (error) {
      if (isUniqueViolation(error)) throw new Refusal('conflict', `That ${noun} already exists.`);
      if (!STILL_REFERRED_TO.includes(databaseFault(error).code ?? '')) throw error;
      throw new Refusal(
        'conflict',
        `This ${noun} is in use, so it cannot be deleted. Disable it instead.`,
      );
    }
  }

  const shift = (db: Database, from: number, to: number, by: number) =>
    db
      .update(table)
      .set({ order: sql`${table.order} + ${by}` })
      .where(sql`${table.order} between ${from} and ${to}`);

  return {
    table,
    create: (db: Database, draft: Draft) =>
      change(db, async () =>
        only(
          await db
            .insert(table)
            .values({ ...draft, order: await db.$count(table) })
            .returning(),
        ),
      ),

    update: (db: Database, id: number, changes: Partial<Draft>) =>
      change(db, async () =>
        found(await db.update(table).set(changes).where(eq(table.id, id)).returning(), noun),
      ),

    move: (db: Database, id: number, destination: (order: number) => number) =>
      change(db, async () => {
        const { order: from } = found(await db.select().from(table).where(eq(table.id, id)), noun);
        const to = Math.max(0, Math.min(destination(from), (await db.$count(table)) - 1));
        await shift(db, Math.min(from, to), Math.max(from, to), Math.sign(from - to));
        await db.update(table).set({ order: to }).where(eq(table.id, id));
      }),

    remove: (db: Database, id: number) =>
      change(db, async () => {
        const { order } = found(await db.delete(table).where(eq(table.id, id)).returning(), noun);
        await shift(db, order, await db.$count(table), -1);
      }),
  };
}
