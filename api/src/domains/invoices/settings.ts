import { count, rateLimits, wholeNumber, type SettingsOf } from '../../kernel';

export const invoiceSettings = {
  PAYMENT_DUE_DAYS: wholeNumber(1, 120).default(14),
  PAYMENT_REMINDER_DAYS: count(7),
  PAYMENT_REMINDERS: wholeNumber(0, 20).default(4),
  INVOICE_YEARS: wholeNumber(1, 50).default(6),
  ...rateLimits({ INVOICE: [120, 400] }),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof invoiceSettings> {}
}
