import type { Payee } from '@touchline/shared/contracts/bookings/statement';
import { and, eq } from 'drizzle-orm';
import { defineEvent, found, Refusal, type Context, type Database } from '../../../kernel';
import { withEnquiry } from '../enquiries/locks';
import { enquiries, paymentClaims, type Enquiry } from '../tables';
import { balanceOf, OWED_TO, PAYEE_COLUMN, type Balance } from './balances';

/** The player has said that a payment, claimed or marked as received, has not come after all. */
export const paymentReopened = defineEvent<Enquiry>('payment reopened');

/** The business pays the player, who pays the club. */
const COLUMNS = { payer: { player: 'buyerId', club: 'playerId' }, payee: PAYEE_COLUMN } as const;

interface Payment {
  guid: string;
  payee: Payee;
  /** The caller's organisation, and which end of the payment it must be. */
  tenantId: number;
  role: keyof typeof COLUMNS;
}

/** Runs work on a booking that is settled and paid directly, with nothing else changing it. */
export async function withDirectPayment<Result>(
  { db }: Context,
  { guid, payee, tenantId, role }: Payment,
  work: (booking: Enquiry, outstandingPence: number, balance: Balance) => Promise<Result>,
): Promise<Result> {
  const isOwn = and(eq(enquiries.guid, guid), eq(enquiries[COLUMNS[role][payee]], tenantId));
  const seen = found(await db.select().from(enquiries).where(isOwn), 'booking');

  return withEnquiry(db, seen, async (booking) => {
    if (booking.isPaidByCard) {
      throw new Refusal('conflict', 'This booking is paid by card, so its money records itself.');
    }
    const balance = await balanceOf(db, booking);
    if (!balance) throw new Refusal('conflict', 'Nothing is owed until the booking is completed.');
    return work(booking, balance[OWED_TO[payee]], balance);
  });
}

const isClaim = (enquiryId: number, payee: Payee) =>
  and(eq(paymentClaims.enquiryId, enquiryId), eq(paymentClaims.payee, payee));

/** When the payer said that they had paid, if they have and the payee has not answered. */
export async function saidPaidAt(db: Database, { id }: Enquiry, payee: Payee) {
  const [claim] = await db.select().from(paymentClaims).where(isClaim(id, payee));
  return claim?.saidAt ?? null;
}

/** Notes that the payer says they have paid, and tells whether that is news. */
export async function addClaim({ db, clock }: Context, { id }: Enquiry, payee: Payee) {
  const claim = { enquiryId: id, payee, saidAt: clock.now() };
  return (
    (await db.insert(paymentClaims).values(claim).onConflictDoNothing().returning()).length > 0
  );
}

/** Drops the payer's word, and tells whether there was any. */
export const dropClaim = async (db: Database, { id }: Enquiry, payee: Payee) =>
  (await db.delete(paymentClaims).where(isClaim(id, payee)).returning()).length > 0;
