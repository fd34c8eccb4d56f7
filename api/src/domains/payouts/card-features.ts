import { ignoreRefusal, on, stripeEvent, type Feature } from '../../kernel';
import { bookingAgreed, bookingSettled, takesCards } from '../bookings';
import { dashboardPart, deletingTenant, personalData } from '../identity';
import { paymentsDue } from './dashboard';
import { leaveCardBookings } from './deletion';
import { canTakeCards, followAgreement, followSettlement } from './follow-booking';
import { checkDueBookings, followEvent } from './follow-stripe';
import { linkRoutes } from './paying/link-routes';
import { sendReminders } from './paying/send-reminders';
import { threadRoutes } from './paying/thread-routes';
import { cardPaymentsOf } from './personal-data';
import { reconcile } from './problems/reconcile';
import { warnOfHeldMoney } from './problems/warn-of-held-money';

export const cardFeatures: Feature[] = [
  {
    routes: [...threadRoutes, ...linkRoutes],
    sweep: checkDueBookings,
    listeners: [
      on(takesCards, canTakeCards),
      on(bookingAgreed, followAgreement),
      on(bookingSettled, followSettlement),
      on(stripeEvent, followEvent),
      on(deletingTenant, leaveCardBookings),
      on(dashboardPart, paymentsDue),
      on(personalData, cardPaymentsOf),
    ],
  },
  // Each by itself, so that one which waits for Stripe holds up no other.
  { sweep: sendReminders },
  { sweep: warnOfHeldMoney },
  { sweep: (context) => ignoreRefusal(reconcile(context)) },
];
