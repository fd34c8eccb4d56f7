import { PROFILE_LIMITS } from '@touchline/shared/contracts/talent/talent-rules';
import { sql, type Column, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../core';
import { athleteRates as rates, listings } from '../tables';
import { hundredthsOf, isMatch, isSuitableRate } from './conditions';
import { topicIdsOf, type Criteria, type Slice } from './criteria';

const other = alias(rates, 'other');

/**
 * The ids of matching athletes, lowest estimate first. An estimate depends on the hours, so no
 * index holds it. But it is either the rate for the time or the minimum fee, and each of those has
 * an index: the first few by each are merged.
 */
export async function cheapestFirst(
  { db, clock }: Context,
  criteria: Criteria,
  { offset, limit }: Slice,
) {
  const needed = offset + limit;
  const forTime = (rate: { hourlyPence: Column }) =>
    sql`${rate.hourlyPence} * ${hundredthsOf(criteria)}::bigint`;
  const minimum = (rate: { minimumPence: Column }) => sql`${rate.minimumPence} * 100::bigint`;
  const price = (rate: typeof rates | typeof other) =>
    sql`greatest(${forTime(rate)}, ${minimum(rate)})`;

  // `offset 0` keeps this a lookup for each rate read, where the planner would join whole tables.
  const isOwnCheapest = criteria.topic
    ? sql`true`
    : sql`not exists (select from ${rates} other
        where ${other.tenantId} = ${rates.tenantId} and ${other.topicId} in ${topicIdsOf(criteria)}
        and (${price(other)}, ${other.topicId}) < (${price(rates)}, ${rates.topicId}) offset 0)`;

  const firstBy = (column: Column, where: SQL) =>
    sql`select ${rates.tenantId} as id, ${price(rates)} as price
      from ${rates} join ${listings} on ${listings.tenantId} = ${rates.tenantId}
      where ${where} and ${isSuitableRate(criteria)} and ${isOwnCheapest}
        and ${isMatch({ ...criteria, budget: null }, clock.now())}
      order by ${column}, ${rates.tenantId} limit ${needed}`;

  // Once enough are found by time, a minimum fee above the last of them cannot make the page.
  const ceiling = sql`(select case when count(*) < ${needed} then ${PROFILE_LIMITS.feePence}::bigint
    else max(price) / 100 end from by_time)`;

  const { rows } = await db.execute<{ id: number }>(sql`
    with by_time as (${firstBy(rates.hourlyPence, sql`${forTime(rates)} >= ${minimum(rates)}`)}),
    by_minimum as (${firstBy(
      rates.minimumPence,
      sql`${rates.minimumPence} between 1 and ${ceiling} and ${forTime(rates)} < ${minimum(rates)}`,
    )})
    select id from (table by_time union all table by_minimum) offers
    order by price, id offset ${offset} limit ${limit}`);
  return rows.map(({ id }) => id);
}
