import { TenantType } from '@touchline/shared/contracts';
import { isUkVatNumber, tidyVatNumber } from '@touchline/shared/contracts/fields/vat-number';
import { Refusal, route } from '../../../kernel';
import { withOwnEnquiry } from '../../bookings';
import { updateTenant, type Tenant } from '../../identity';
import { saveInvoicing } from '../booking-invoicing';
import { invoiceDetails } from '../tables';
import { detailsOf } from './invoice-parties';

/** A player's number decides their prices, so it must be a UK one. A buyer may be from anywhere. */
function readVatNumber({ tenantAccountType }: Tenant, typed: string | null) {
  if (typed === null || tenantAccountType !== TenantType.Individual) return typed;
  if (isUkVatNumber(typed)) return tidyVatNumber(typed);
  throw new Refusal(
    'invalid',
    'A UK VAT number looks like GB123456789. Leave it empty if you are not registered.',
  );
}

export const detailsRoutes = [
  route('GET /invoices/details', {
    access: 'administrator',
    handle: async ({ caller: { tenant } }, { db }) => ({
      ...(await detailsOf(db, tenant.id)),
      vatNumber: tenant.vatNumber,
    }),
  }),

  route('POST /invoices/saveDetails', {
    access: 'administrator',
    handle: ({ caller: { tenant }, input: { vatNumber: typed, ...details } }, context) =>
      context.db.transaction(async (db) => {
        const vatNumber = readVatNumber(tenant, typed);
        if (vatNumber !== tenant.vatNumber) await updateTenant(context, tenant.id, { vatNumber });
        await db
          .insert(invoiceDetails)
          .values({ ...details, tenantId: tenant.id })
          .onConflictDoUpdate({ target: invoiceDetails.tenantId, set: details });
      }),
  }),

  route('POST /invoices/setOrderNumber', {
    access: 'signed-in',
    handle: ({ caller, input: { guid, orderNumber } }, context) =>
      withOwnEnquiry(context, caller, guid, async (enquiry, side) => {
        if (side !== 'buyer') throw new Refusal('forbidden', 'Only the buyer has an order number.');
        await saveInvoicing(context.db, enquiry.id, { orderNumber });
      }),
  }),
];
