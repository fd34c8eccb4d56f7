import { tidyVatNumber } from '@touchline/shared/contracts/fields/vat-number';
import type { Buyer, Seller } from '@touchline/shared/contracts/invoices/invoice';
import { eq } from 'drizzle-orm';
import type { Context, Database } from '../../../kernel';
import { loadParties, paymentDetailsOf } from '../../bookings';
import type { Enquiry } from '../../bookings/tables';
import type { Tenant } from '../../identity';
import { tenants } from '../../identity/tables';
import { vatPercentOf } from '../../talent';
import { invoicingOf, saveInvoicing } from '../booking-invoicing';
import { invoiceDetails } from '../tables';

export async function detailsOf(db: Database, tenantId: number) {
  const [saved] = await db
    .select()
    .from(invoiceDetails)
    .where(eq(invoiceDetails.tenantId, tenantId));
  return { legalName: saved?.legalName ?? null, address: saved?.address ?? null };
}

async function describeParty(db: Database, { name, tenant }: { name: string; tenant: Tenant }) {
  const { legalName, address } = await detailsOf(db, tenant.id);
  const { companyNumber, vatNumber } = tenant;
  return { name: legalName ?? name, address, companyNumber, vatNumber };
}

/** An invoice with VAT must show a VAT number, even if the player has given theirs up by then. */
export async function keepVatNumber({ db, settings }: Context, enquiry: Enquiry): Promise<void> {
  if (enquiry.vatPercent === 0 || enquiry.playerId === null) return;
  const [player] = await db.select().from(tenants).where(eq(tenants.id, enquiry.playerId));
  if (player?.vatNumber && vatPercentOf(settings, player) > 0) {
    await saveInvoicing(db, enquiry.id, { vatNumber: tidyVatNumber(player.vatNumber) });
  }
}

/** Both sides as an invoice issued now would name them. One that has been deleted is undefined. */
export async function invoiceParties(
  { db, settings }: Context,
  enquiry: Enquiry,
): Promise<{ seller?: Seller; buyer?: Buyer }> {
  const { player, buyer } = await loadParties(db, enquiry);
  const invoicing = await invoicingOf(db, enquiry.id);
  const vatNumberOf = (tenant: Tenant) =>
    tenant.vatNumber && vatPercentOf(settings, tenant) > 0
      ? tidyVatNumber(tenant.vatNumber)
      : (invoicing?.vatNumber ?? null);

  return {
    seller: player && {
      ...(await describeParty(db, player)),
      vatNumber: enquiry.vatPercent > 0 ? vatNumberOf(player.tenant) : null,
      email: player.user.email,
      paymentDetails: enquiry.isPaidByCard ? null : await paymentDetailsOf(db, player.tenant.id),
    },
    buyer: buyer && {
      ...(await describeParty(db, buyer)),
      orderNumber: invoicing?.orderNumber ?? null,
    },
  };
}
