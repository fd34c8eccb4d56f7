import { eq, inArray, or } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { enquiries } from '../bookings/tables';
import { ownedTenantIds, type User } from '../identity';
import { isWithBuyer } from './money/balance';
import { cardMovements } from './tables';

/** What a person's organisations have paid and been paid. A buyer is not told how it was shared. */
export async function cardPaymentsOf({ db }: Context, user: User) {
  const owned = await ownedTenantIds(db, user);
  const { guid, buyerId, playerId, clubId } = enquiries;
  const { kind, payee, pence, createdAt } = cardMovements;
  const rows = await db
    .select({ buyerId, playerId, clubId, movement: { guid, kind, payee, pence, createdAt } })
    .from(cardMovements)
    .innerJoin(enquiries, eq(enquiries.id, cardMovements.enquiryId))
    .where(or(inArray(buyerId, owned), inArray(playerId, owned), inArray(clubId, owned)))
    .orderBy(cardMovements.id);

  const isOwned = (id: number | null) => id !== null && owned.includes(id);
  const theirs = rows.filter(
    (row) =>
      isOwned(row.playerId) ||
      (isOwned(row.buyerId) && isWithBuyer(row.movement)) ||
      (isOwned(row.clubId) && row.movement.payee === 'club'),
  );
  return { 'card-payments.json': theirs.map(({ movement }) => movement) };
}
