import { TenantType } from '@touchline/shared/contracts';
import {
  FIRST_NAMES,
  SURNAME_ENDS,
  SURNAME_STARTS,
  TOWNS,
} from '../../sandbox/src/demo/athlete-ingredients';
import type { BenchSite } from '../harness/open-site';

const PEOPLE = 100_000;
const ENQUIRIES = 100_000;
const EVENTS = 500_000;
export const DAYS = 700;

const { Club, Company, Individual } = TenantType;
const ACTIONS = [
  ...Array<string>(12).fill('login.succeeded'),
  ...[
    'session.ended',
    'session.ended',
    'login.refused',
    'account.created',
    'account.detailsChanged',
  ],
  ...['invitation.sent', 'member.changed', 'post.deleted'],
];

/** One of the words, which looks random and is fixed by `seed`. */
const oneOf = (words: readonly string[], seed: string) =>
  `(array['${words.map((word) => word.replaceAll("'", "''")).join("', '")}'])[1 + (hashtext(${seed}) & 65535) % ${words.length}]`;

/** Of each 50 people, one runs a club, nine a company, and the rest are players. It needs an empty site. */
export async function fillSite({ context: { db, clock } }: BenchSite) {
  const now = `'${clock.now().toISOString()}'::timestamptz`;
  const spread = (n: string, total: number) =>
    `${now} - (1 - ${n} / ${total}.0) * interval '${DAYS} days'`;
  const surname = `${oneOf(SURNAME_STARTS, `'b' || n`)} || ${oneOf(SURNAME_ENDS, `'c' || n`)}`;

  await db.executeSql(`
    create temporary table plan as
      select n, ${oneOf(FIRST_NAMES, `'a' || n`)} as first, ${surname} as last, ${spread('n', PEOPLE)} as at,
        case when n % 50 = 1 then ${Club} when n % 50 between 2 and 10 then ${Company} else ${Individual} end as type
      from generate_series(1, ${PEOPLE}) n;
    insert into tenants (name, tenant_account_type, subscription_status, created_at)
      select case type when ${Club} then last || ' Rovers' when ${Company} then last || ' Ltd' else first || ' ' || last end,
        type, case when type = ${Individual} and n % 3 > 0 then 'active' end, at from plan order by n;
    insert into users (email, email_confirmed, account_status, first_name, last_name, handle, current_tenant_id,
        privacy_policy_version, created_at, last_login_date)
      select lower(first || '.' || last) || n || '@bench.test', true, 'Active', first, last, lower(last) || n, n, 1, at,
        case when n % 10 > 0 then ${spread(`(n * 7919 % ${PEOPLE})`, PEOPLE)} end from plan order by n;
    insert into memberships (user_id, tenant_id, user_role, owner, created_at) select n, n, 1, true, at from plan;
    insert into athlete_profiles (tenant_id, sport, town, is_verified, is_hidden)
      select n, 'football', 'Leeds', n % 5 = 0, n % 500 = 0 from plan where type = ${Individual};
    insert into subscription_terms (subscription_id, tenant_id, started_at, ended_at)
      select n::text, n, at, case when n % 7 = 0 and at < ${now} - interval '1 year' then at + interval '1 year' end
      from plan where type = ${Individual} and n % 3 > 0;
    drop table plan;

    insert into briefs (key, wanted) select n::text, 1 from generate_series(1, ${ENQUIRIES}) n;
    insert into enquiries (brief_id, club_id, buyer_id, player_id, club_option, topic, status, place, fee_pence,
        travel_pence, starts_at, ends_at, created_at, updated_at)
      select id, fifty + 1, fifty + 2 + id % 9, fifty + 11 + id % 40, 2, 'Appearances',
        case when id % 1000 = 0 then 'Disputed' when id % 10 < 6 then 'Completed' when id % 10 < 8 then 'Declined' else 'Expired' end,
        'Leeds', 60000, 0, at, at, at, at
      from (select id, id * 7 % ${PEOPLE / 50} * 50 as fifty, ${spread('id', ENQUIRIES)} as at from briefs) plan order by id;
    insert into enquiry_events (enquiry_id, kind, by, created_at)
      select id, kind, by, created_at + step * (id % 600) * interval '1 minute'
      from enquiries join (values (0, 'send', 'buyer', '.'), (1, 'message', 'player', 'Completed|Disputed'),
        (1, 'decline', 'player', 'Declined'), (2, 'accept', 'player', 'Completed|Disputed'), (3, 'expire', 'site', 'Expired'),
        (3, 'complete', 'buyer', 'Completed'), (3, 'dispute', 'buyer', 'Disputed')) steps (step, kind, by, statuses)
        on status ~ statuses order by id, step;
    insert into ledger_entries (enquiry_id, kind, pence, created_at)
      select id, kind, pence, ends_at
      from enquiries, (values ('net', 55500), ('clubShare', 4500), ('travel', 0), ('paidToPlayer', 60000)) entries (kind, pence)
      where status = 'Completed';
    insert into requests (brief_id, buyer_id, key, fingerprint, status, audience, topic_id, topic, place, brief, extras,
        first_day, last_day, weekdays, is_announced, has_offer, created_at, expires_at)
      select brief_id, buyer_id, id::text, id::text, 'Closed', 'open', (select min(id) from booking_types), topic, place, '', '{}',
        starts_at, starts_at, '{}', true, true, created_at, created_at
      from enquiries where id % 5 = 0;

    insert into empty_searches (day, place, sport, searches)
      select ${now}::date - n / 200, ${oneOf(TOWNS, `'d' || n`)}, (array(select name from sports))[1 + n % 20], 1 + n % 3
      from generate_series(0, ${DAYS * 200 - 1}) n on conflict do nothing;
    insert into complaints (kind, profile_id, reporter_id, reason, created_at)
      select 'profile', n % 1000 * 50 + 11, n, 'spam', ${now} from generate_series(1, 2000) n;
    insert into audit_events (at, action, actor_id, tenant_id, ip_address, details)
      select ${spread('n', EVENTS)}, action, who, who, '192.0.2.' || who % 250,
        case action when 'login.succeeded' then '{"provider": "Email"}' when 'invitation.sent' then jsonb_build_object('invitationId', n) end
      from (select n, 1 + n * 7::bigint % ${PEOPLE} as who, ${oneOf(ACTIONS, `'e' || n`)} as action from generate_series(1, ${EVENTS}) n) plan`);
  await db.executeSql('vacuum analyze');
}
