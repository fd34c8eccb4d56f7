import { eq } from 'drizzle-orm';
import { defineModule, on } from '../../kernel';
import { isTopicInUse } from '../catalogue';
import { dashboardPart, deletingTenant, deletingUser, personalData } from '../identity';
import { athleteRatings, busyOnDay } from '../talent';
import { availabilityRoutes } from './availability/availability-routes';
import { busyOn } from './availability/busy-on';
import { calendarRoutes } from './calendar/calendar-routes';
import { squadBookings } from './calendar/squad-bookings';
import { bookingsDashboard } from './dashboard';
import { closeEnquiriesOf, eraseWordsOf } from './deletion';
import { earningsRoutes } from './earnings/earnings-routes';
import { disputeRoutes } from './enquiries/dispute-routes';
import { countUnread } from './enquiries/count-unread';
import { inbox } from './enquiries/inbox';
import { sendRoutes } from './enquiries/send-routes';
import { threadRoutes } from './enquiries/thread-routes';
import { sweepEnquiries } from './enquiries/timers';
import { jobRoutes } from './job/job-routes';
import { bookingsPersonalData } from './personal-data';
import { ratingsOf } from './reviews/ratings';
import { reviewRoutes } from './reviews/review-routes';
import { enquirySettings } from './settings';
import { enquiries } from './tables';

export { balanceOf, balancesOf, totalOf } from './earnings/balances';
export { paymentReopened, saidPaidAt } from './earnings/direct-payment';
export { recordPayment } from './earnings/ledger';
export { paymentDetailsOf } from './earnings/payment-details';
export { sharesOwed } from './earnings/shares-owed';
export { ratesOf, takesCards } from './earnings/rates';
export { offerConflictOf } from './availability/offer-conflict';
export { withBrief, withEnquiry } from './enquiries/locks';
export { offerOnBrief, openBrief } from './enquiries/offer-on-brief';
export { withOwnEnquiry } from './enquiries/own-enquiry';
export { owedOf } from './enquiries/settlement';
export { sendBrief } from './enquiries/send-brief';
export { takeAction } from './enquiries/take-action';
export { bookingAgreed, bookingDisputed, bookingSettled, briefFilled } from './events';
export { enquiriesByDay, raisedBy } from './figures';
export { DELETED_NAME, loadParties, nameOf, sideOf } from './parties';
export { ratingsOf };
export { addReview, removeReview } from './reviews/review-routes';
export { checkDueDates, referenceOf, termsOf } from './terms';
export type { LedgerKind } from './tables';

export default defineModule('bookings', {
  settings: enquirySettings,
  routes: [
    inbox,
    countUnread,
    ...sendRoutes,
    ...threadRoutes,
    ...jobRoutes,
    ...disputeRoutes,
    ...availabilityRoutes,
    ...calendarRoutes,
    squadBookings,
    ...earningsRoutes,
    ...reviewRoutes,
  ],
  sweep: sweepEnquiries,
  listeners: [
    on(deletingTenant, closeEnquiriesOf),
    on(deletingUser, eraseWordsOf),
    on(athleteRatings, ({ db }, ids) => ratingsOf(db, ids, 'buyer')),
    on(busyOnDay, ({ clock }, day) => busyOn(day, clock.now())),
    on(
      isTopicInUse,
      async ({ db }, { id }) => (await db.$count(enquiries, eq(enquiries.topicId, id))) > 0,
    ),
    on(dashboardPart, bookingsDashboard),
    on(personalData, bookingsPersonalData),
  ],
});
