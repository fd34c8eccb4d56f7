import { count, rateLimits, wholeNumber, type SettingsOf } from '../../kernel';

export const billingSettings = {
  PLAYER_PRICE_PENCE: count(12_000),
  TRIAL_DAYS: count(30),
  PAST_DUE_GRACE_DAYS: count(7),
  RENEWAL_REMINDER_DAYS: count(7),
  VAT_PERCENT: wholeNumber(0, 100).default(20),
  ...rateLimits({ PROMOTION: [20, 100] }),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof billingSettings> {}
}
