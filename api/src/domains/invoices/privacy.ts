import { and, eq, inArray, isNotNull, lte, or } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { enquiries } from '../bookings/tables';
import { ownedTenantIds, type Tenant, type User } from '../identity';
import { saveInvoicing } from './booking-invoicing';
import { bookingInvoicing, invoiceDetails, invoices } from './tables';

const PARTIES = [
  { party: 'seller', eraseAt: 'eraseSellerAt' },
  { party: 'buyer', eraseAt: 'eraseBuyerAt' },
] as const;

/** Invoices keep a deleted account's name for the other side's books, and not once both sides have gone. */
export async function scheduleErasure({ db, clock, settings }: Context, { id }: Tenant) {
  const now = clock.now();
  const later = new Date(now);
  later.setUTCFullYear(now.getUTCFullYear() + settings.INVOICE_YEARS);

  const isTheirs = or(eq(enquiries.buyerId, id), eq(enquiries.playerId, id));
  const invoiced = await db
    .selectDistinct({ id: enquiries.id, buyerId: enquiries.buyerId, playerId: enquiries.playerId })
    .from(enquiries)
    .innerJoin(invoices, eq(invoices.enquiryId, enquiries.id))
    .where(isTheirs);
  for (const { id: enquiryId, buyerId, playerId } of invoiced) {
    const isLastToGo = buyerId === null || playerId === null;
    const own = buyerId === id ? { eraseBuyerAt: later } : { eraseSellerAt: later };
    await saveInvoicing(
      db,
      enquiryId,
      isLastToGo ? { eraseBuyerAt: now, eraseSellerAt: now } : own,
    );
  }

  const as = (side: 'buyerId' | 'playerId') =>
    inArray(
      bookingInvoicing.enquiryId,
      db.select({ id: enquiries.id }).from(enquiries).where(eq(enquiries[side], id)),
    );
  await db.update(bookingInvoicing).set({ orderNumber: null }).where(as('buyerId'));
  await db.update(bookingInvoicing).set({ vatNumber: null }).where(as('playerId'));
}

/** Takes the names whose time has come off their invoices. The numbers and amounts stay. */
export async function eraseOldParties({ db, clock }: Context): Promise<void> {
  for (const { party, eraseAt } of PARTIES) {
    const isDue = lte(bookingInvoicing[eraseAt], clock.now());
    const due = db.select({ id: bookingInvoicing.enquiryId }).from(bookingInvoicing).where(isDue);
    await db.transaction(async () => {
      await db
        .update(invoices)
        .set({ [party]: null })
        .where(and(inArray(invoices.enquiryId, due), isNotNull(invoices[party])));
      await db
        .update(bookingInvoicing)
        .set({ [eraseAt]: null })
        .where(isDue);
    });
  }
}

export async function invoicesPersonalData({ db }: Context, user: User) {
  const owned = await ownedTenantIds(db, user);
  const theirs = db
    .select({ id: enquiries.id })
    .from(enquiries)
    .where(or(inArray(enquiries.buyerId, owned), inArray(enquiries.playerId, owned)));
  const { legalName, address } = invoiceDetails;
  return {
    'invoices.json': {
      details: await db
        .select({ legalName, address })
        .from(invoiceDetails)
        .where(inArray(invoiceDetails.tenantId, owned)),
      orderNumbers: await db
        .select({ booking: enquiries.guid, orderNumber: bookingInvoicing.orderNumber })
        .from(bookingInvoicing)
        .innerJoin(enquiries, eq(enquiries.id, bookingInvoicing.enquiryId))
        .where(and(inArray(enquiries.buyerId, owned), isNotNull(bookingInvoicing.orderNumber))),
      invoices: await db
        .select()
        .from(invoices)
        .where(inArray(invoices.enquiryId, theirs))
        .orderBy(invoices.id),
    },
  };
}
