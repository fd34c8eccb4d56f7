import { count, rateLimits, wholeNumber, type SettingsOf } from '../../kernel';

export const enquirySettings = {
  ENQUIRY_SILENCE_DAYS: count(5),
  BOOKING_CONFIRMATION_DAYS: count(3),
  BOOKING_REMINDER_HOURS: count(24),
  SITE_FEE_PERCENT: wholeNumber(0, 50).default(0),
  FREE_CANCELLATION_DAYS: wholeNumber(0, 365).default(7),
  LATE_CANCELLATION_PERCENT: wholeNumber(0, 100).default(50),
  ...rateLimits({ ENQUIRY: [30, 100] }),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof enquirySettings> {}
}
