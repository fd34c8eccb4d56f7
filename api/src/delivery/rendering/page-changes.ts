import { MINUTE, SECOND } from '@touchline/shared/contracts';
import { lt, sql } from 'drizzle-orm';
import { subscriptionChanged } from '../../domains/billing';
import { deletingTenant, deletingUser, tenantChanged, userChanged } from '../../domains/identity';
import {
  on,
  oneAtATime,
  only,
  publicPagesChanged,
  type Context,
  type Database,
} from '../../kernel';
import { pageChanges } from './tables';

/** Longer than any transaction, and than any two servers' clocks differ by. */
const MARGIN_MS = 5 * MINUTE;

const noteChange = ({ db, clock }: Context) => db.insert(pageChanges).values({ at: clock.now() });

export const changeListeners = [
  on(publicPagesChanged, noteChange),
  on(tenantChanged, noteChange),
  on(userChanged, noteChange),
  on(subscriptionChanged, noteChange),
  on(deletingTenant, noteChange),
  on(deletingUser, noteChange),
];

/**
 * Makes the function that gives a text which differs once any process has committed a change. Rows
 * do not commit in the order of their ids, so it is their sum. Callers who come together share a query.
 */
export function followChanges(db: Database): () => Promise<string> {
  let stamp = '';
  const read = oneAtATime(async () => {
    const sum = sql<string>`concat(count(*), ' ', sum(${pageChanges.id}))`;
    stamp = only(await db.select({ sum }).from(pageChanges)).sum;
  });
  return () => read().then(() => stamp);
}

/** A row outlives every page drawn before it, so that deleting it brings none of them back. */
export function forgetOldChanges({ db, clock, settings }: Context) {
  const keptMs = settings.RENDER_CACHE_SECONDS * SECOND + MARGIN_MS;
  return db.delete(pageChanges).where(lt(pageChanges.at, clock.after(-keptMs)));
}
