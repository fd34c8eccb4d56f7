import { loadOptions, resolveTown } from '@touchline/api/domains/catalogue';
import { requestSpots } from '@touchline/api/domains/requests/tables';
import { TenantType } from '@touchline/shared/contracts';
import type { BenchSite } from '../harness/open-site';

const REQUESTS_A_BUYER = 20;

const TOWNS = `London Birmingham Glasgow Liverpool Bristol Manchester Sheffield Leeds Edinburgh
  Leicester Coventry Bradford Cardiff Belfast Nottingham Plymouth Southampton Derby York
  Norwich`.split(/\s+/);

/**
 * Adds requests that are all open at once, which is the worst case, spread over the towns and the
 * topics that are not remote. The first few are from `buyerId`, and the rest from other companies.
 */
export async function fillRequests(site: BenchSite, count: number, buyerId: number) {
  const { db, clock } = site.context;
  const { topics } = await loadOptions(db);
  const topicIds = topics.filter(({ isRemote }) => !isRemote).map(({ id }) => id);
  await db
    .insert(requestSpots)
    .values(TOWNS.map((area) => ({ area, ordinal: 0, location: resolveTown(area).location })));

  await db.executeSql(
    `with buyers as (
      insert into tenants (name, tenant_account_type, created_at)
        select 'Company ' || n, ${TenantType.Company}, $1 from generate_series(1, ${count / REQUESTS_A_BUYER - 1}) n
        returning id
    ), made as (
      insert into briefs (buyer_id, key, wanted)
        select id, n::text, 1 from (select ${buyerId} as id union all table buyers) every, generate_series(1, ${REQUESTS_A_BUYER}) n
        returning *
    ), planned as (
      select *, ($2::text[])[1 + id / ${topicIds.length} % ${TOWNS.length}] as town from made order by id
    )
    insert into requests (brief_id, buyer_id, key, fingerprint, status, audience, topic_id, topic, place, area, brief,
        extras, first_day, last_day, weekdays, budget_pence, is_announced, created_at, expires_at)
      select id, buyer_id, key, key, 'Open', 'open', ($3::int[])[1 + id % ${topicIds.length}], 'A topic', town, town,
        repeat('Please open our terrace. ', 8), '{}', $1::timestamptz + interval '30 days', $1::timestamptz + interval '60 days',
        '{}', 50000, true, $1, $1::timestamptz + interval '14 days'
      from planned`,
    [clock.now(), TOWNS, topicIds],
  );
  await db.executeSql('vacuum analyze');
  return topicIds;
}
