import { TenantType } from '@touchline/shared/contracts';
import type { BenchSite } from '../harness/open-site';
import { signUp } from '../harness/sign-up';

export const BOOKINGS_A_PLAYER = 50;
export const PLAYERS_A_CLUB = 20;

/**
 * Adds completed bookings, one a week for each player, with their ledger entries. It gives the
 * tokens of the first player and of their club.
 */
export async function fillBookings(site: BenchSite, bookings: number) {
  const { db, clock } = site.context;
  const player = await signUp(site, 'player', TenantType.Individual);
  const club = await signUp(site, 'club', TenantType.Club);
  const players = bookings / BOOKINGS_A_PLAYER;
  const now = `'${clock.now().toISOString()}'::timestamptz`;

  // The organisations after the club serve as the other players, clubs and buyers.
  await db.executeSql(`
    insert into tenants (name, tenant_account_type, created_at)
      select 'Organisation ' || n, ${TenantType.Company}, ${now} from generate_series(1, ${players * 3}) n;
    insert into briefs (key, wanted) select n::text, 1 from generate_series(1, ${bookings}) n;
    insert into enquiries (brief_id, player_id, club_id, buyer_id, club_option, topic, status, place,
        fee_pence, travel_pence, starts_at, ends_at, created_at, updated_at)
      select id,
        case when p = 0 then ${player.id} else ${club.id} + p end,
        case when p < ${PLAYERS_A_CLUB} then ${club.id} else ${club.id + players} + p / ${PLAYERS_A_CLUB} end,
        ${club.id + players * 2} + 1 + (id * 7 + id / ${players}) % ${players},
        1, 'Appearances', 'Completed', 'Leeds', 60000, 0, at - interval '2 hours', at, at, at
      from (select id, (id - 1) % ${players} as p, ${now} - (id - 1) / ${players} * interval '1 week' as at from briefs) plan;
    insert into ledger_entries (enquiry_id, kind, pence, created_at)
      select id, kind, pence, ends_at
      from enquiries, (values ('net', 48000), ('clubShare', 12000), ('travel', 0), ('paidToPlayer', 60000)) entries (kind, pence)`);
  await db.executeSql('vacuum analyze');

  return { player: player.token, club: club.token };
}
