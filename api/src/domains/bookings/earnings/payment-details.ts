import { route, type Database } from '../../../kernel';
import { settingsOf } from '../availability/conflicts';
import { bookingSettings } from '../tables';

/** How a player or a club asks to be paid directly, if they have said. */
export const paymentDetailsOf = async (db: Database, tenantId: number | null) =>
  tenantId === null ? null : (await settingsOf(db, tenantId)).paymentInstructions;

export const paymentDetailsRoutes = [
  route('GET /earnings/paymentDetails', {
    access: 'signed-in',
    handle: async ({ caller }, { db }) => ({
      paymentDetails: await paymentDetailsOf(db, caller.tenant.id),
    }),
  }),

  route('POST /earnings/savePaymentDetails', {
    access: 'administrator',
    inPerson: true,
    handle: ({ caller, input: { paymentDetails: paymentInstructions } }, { db }) =>
      db
        .insert(bookingSettings)
        .values({ tenantId: caller.tenant.id, noticeDays: 0, paymentInstructions })
        .onConflictDoUpdate({ target: bookingSettings.tenantId, set: { paymentInstructions } }),
  }),
];
