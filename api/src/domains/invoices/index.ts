import { defineModule, on } from '../../kernel';
import { bookingAgreed, bookingSettled, paymentReopened } from '../bookings';
import { dashboardPart, deletingTenant, personalData } from '../identity';
import { sendPaymentReminders, startReminders } from './chasing/payment-reminders';
import { sendShareNotes } from './chasing/share-notes';
import { invoicesDashboard } from './dashboard';
import { detailsRoutes } from './details/details-routes';
import { keepVatNumber } from './details/invoice-parties';
import { invoiceBooking } from './issuing/invoice-booking';
import { invoiceRoutes } from './issuing/invoice-routes';
import { eraseOldParties, invoicesPersonalData, scheduleErasure } from './privacy';
import { invoiceSettings } from './settings';
import { sellerRoutes } from './tax/seller-routes';
import { taxYearRoutes } from './tax/tax-year-routes';

export { invoiceBooking };
export { invoicesOf } from './issuing/issue';
export { invoiceFile } from './pdf/invoice-file';

export default defineModule(
  'invoices',
  {
    settings: invoiceSettings,
    routes: [...invoiceRoutes, ...detailsRoutes, ...taxYearRoutes, ...sellerRoutes],
    sweep: sendPaymentReminders,
    listeners: [
      on(bookingAgreed, (context, { booking }) => keepVatNumber(context, booking)),
      on(bookingSettled, async (context, { booking, owed }) => {
        // One that is paid by card is invoiced from its agreement on, by the domain that collects it.
        if (booking.isPaidByCard) return;
        await invoiceBooking(context, booking, owed);
        await startReminders(context, booking);
      }),
      on(paymentReopened, startReminders),
      on(dashboardPart, invoicesDashboard),
    ],
  },
  { sweep: sendShareNotes },
  {
    sweep: eraseOldParties,
    listeners: [on(deletingTenant, scheduleErasure), on(personalData, invoicesPersonalData)],
  },
);
