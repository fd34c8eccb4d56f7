import { sql, type Column } from 'drizzle-orm';
import { athleteRates as rates } from './tables';

type Rate = [topicId: number, hourlyPence: number, minimumPence: number];

/** Selects a player's rates as one value, which is far quicker than as rows. */
export function ratesOf(tenantId: Column) {
  const each = sql`select json_build_array(${rates.topicId}, ${rates.hourlyPence}, ${rates.minimumPence})
    from ${rates} where ${rates.tenantId} = ${tenantId}`;
  return sql<Rate[]>`to_json(array(${each}))`;
}
