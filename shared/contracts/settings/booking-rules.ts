import type { CallOutput } from '../calls';
import { countOf } from '../talent/describe-figures';

/** The settings that decide who owes what, and when. */
export type BookingRules = NonNullable<CallOutput<'GET /configuration'>['bookingRules']>;

type Period =
  `${'REQUEST' | 'FREE_CANCELLATION' | 'BOOKING_CONFIRMATION' | 'PAYMENT_DUE' | 'CARD_DUE' | 'CARD_OVERDUE'}_DAYS`;
type Figure = Period | 'LATE_CANCELLATION_PERCENT' | 'SITE_FEE_PERCENT' | 'INVOICE_YEARS';

/** Picks the rules out of the server's settings. */
export const bookingRulesOf = (
  settings: Record<Figure, number> & { BOOKING_PAYMENTS: boolean; STRIPE_SECRET_KEY?: string },
): BookingRules => ({
  takesCards: settings.BOOKING_PAYMENTS && settings.STRIPE_SECRET_KEY !== undefined,
  requestDays: settings.REQUEST_DAYS,
  freeCancellationDays: settings.FREE_CANCELLATION_DAYS,
  lateCancellationPercent: settings.LATE_CANCELLATION_PERCENT,
  confirmationDays: settings.BOOKING_CONFIRMATION_DAYS,
  paymentDueDays: settings.PAYMENT_DUE_DAYS,
  cardDueDays: settings.CARD_DUE_DAYS,
  cardOverdueDays: settings.CARD_OVERDUE_DAYS,
  siteFeePercent: settings.SITE_FEE_PERCENT,
  invoiceYears: settings.INVOICE_YEARS,
});

/** The rules in words, as the legal texts and the support page state them. */
export const describeBookingRules = (rules: BookingRules) => ({
  requestLife: countOf(rules.requestDays, 'day'),
  freeCancellation: countOf(rules.freeCancellationDays, 'day'),
  lateCancellationShare: `${rules.lateCancellationPercent}%`,
  timeToConfirm: countOf(rules.confirmationDays, 'day'),
  timeToPayDirectly: countOf(rules.paymentDueDays, 'day'),
  cardDueBefore: countOf(rules.cardDueDays, 'day'),
  timeToPayByCard: countOf(rules.cardOverdueDays, 'day'),
  siteFee: `${rules.siteFeePercent}%`,
  invoicesKept: countOf(rules.invoiceYears, 'year'),
});
