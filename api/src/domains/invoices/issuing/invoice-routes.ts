import { eq } from 'drizzle-orm';
import { found, route } from '../../../kernel';
import { withOwnEnquiry } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { invoicingOf } from '../booking-invoicing';
import { detailsOf } from '../details/invoice-parties';
import { invoiceFile } from '../pdf/invoice-file';
import { invoices } from '../tables';
import { correctInvoice, findOutdated } from './correct-invoice';
import { invoicesOf } from './issue';

export const invoiceRoutes = [
  route('GET /invoices/forBooking', {
    access: 'signed-in',
    handle: ({ caller, input }, context) =>
      withOwnEnquiry(context, caller, input.guid, async (enquiry) => {
        const { db, settings } = context;
        const issued = await invoicesOf(db, enquiry.id);
        return {
          invoices: issued,
          orderNumber: (await invoicingOf(db, enquiry.id))?.orderNumber ?? null,
          hasAddress: (await detailsOf(db, caller.tenant.id)).address !== null,
          isOutdated: (await findOutdated(context, enquiry, issued)) !== undefined,
          dueDays: settings.PAYMENT_DUE_DAYS,
        };
      }),
  }),

  route('GET /invoices/pdf', {
    access: 'signed-in',
    rateLimit: 'INVOICE',
    async handle({ caller: { tenant }, input }, { db }) {
      const rows = await db
        .select({ invoice: invoices, buyerId: enquiries.buyerId, playerId: enquiries.playerId })
        .from(invoices)
        .innerJoin(enquiries, eq(enquiries.id, invoices.enquiryId))
        .where(eq(invoices.guid, input.guid));
      const own = rows.filter(({ buyerId, playerId }) => [buyerId, playerId].includes(tenant.id));
      return invoiceFile(found(own, 'invoice').invoice);
    },
  }),

  route('POST /invoices/correct', {
    access: 'signed-in',
    inPerson: true,
    rateLimit: 'INVOICE',
    handle: ({ caller, input }, context) =>
      withOwnEnquiry(context, caller, input.guid, (enquiry) => correctInvoice(context, enquiry)),
  }),
];
