import { TenantType } from '@touchline/shared/contracts';
import type { Side } from '@touchline/shared/contracts/bookings/transitions';
import { and, desc, eq, or, sql, type Column } from 'drizzle-orm';
import type { Database } from '../../kernel';
import { memberships, tenants, users } from '../identity/tables';
import { briefs, enquiries, type Enquiry } from './tables';

export const PARTY_COLUMN = { buyer: 'buyerId', player: 'playerId' } as const;
export const UNREAD_COLUMN = { buyer: 'buyerUnread', player: 'playerUnread' } as const;
export const PHONE_COLUMN = { buyer: 'buyerPhone', player: 'playerPhone' } as const;

export const DELETED_NAME = 'Deleted account';

/** A condition on `enquiries`: this organisation is one of the two sides. */
export const isPartyTo = (tenantId: number) =>
  or(eq(enquiries.buyerId, tenantId), eq(enquiries.playerId, tenantId));

export const sideOf = ({ buyerId }: Enquiry, tenantId: number): Side =>
  buyerId === tenantId ? 'buyer' : 'player';

/** An organisation's name. A player goes by their own, as on their public page. */
export function nameOf(tenantId: Column | number | null) {
  // Nested, because Drizzle drops the table's name from a column at the top of a selection.
  const name = sql`select case when party.tenant_account_type = ${TenantType.Individual}
      then person.first_name || ' ' || person.last_name else party.name end
    from ${tenants} party
    left join ${memberships} owning on owning.tenant_id = party.id and owning.owner
    left join ${users} person on person.id = owning.user_id
    where party.id = ${tenantId}`;
  return sql<string>`coalesce((${name}), ${DELETED_NAME})`;
}

/** Whoever sent the brief speaks for a side while they can log in to it, and otherwise its owner. */
async function loadParty(db: Database, tenantId: number | null, briefId: number) {
  if (tenantId === null) return undefined;
  const isSender = and(
    eq(users.id, db.select({ id: briefs.senderId }).from(briefs).where(eq(briefs.id, briefId))),
    memberships.loginEnabled,
  );
  const [party] = await db
    .select({ name: nameOf(tenantId), tenant: tenants, user: users })
    .from(memberships)
    .innerJoin(tenants, eq(tenants.id, memberships.tenantId))
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.tenantId, tenantId), or(memberships.owner, isSender)))
    .orderBy(desc(sql`not ${memberships.owner}`))
    .limit(1);
  return party;
}

export type Party = Awaited<ReturnType<typeof loadParty>>;

/** Both sides of an enquiry. One that has been deleted is left with only a name. */
export async function loadParties(db: Database, { buyerId, playerId, briefId }: Enquiry) {
  const buyer = await loadParty(db, buyerId, briefId);
  const player = await loadParty(db, playerId, briefId);
  const names = { buyer: buyer?.name ?? DELETED_NAME, player: player?.name ?? DELETED_NAME };
  return { buyer, player, names };
}
