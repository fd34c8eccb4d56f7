import { count, flag, rateLimits, wholeNumber, type SettingsOf } from '../../kernel';

export const payoutSettings = {
  BOOKING_PAYMENTS: flag.default(false),
  CARD_DUE_DAYS: wholeNumber(1, 60).default(30),
  CARD_OVERDUE_DAYS: count(3),
  HELD_WARNING_DAYS: wholeNumber(1, 89).default(70),
  ...rateLimits({ CHECKOUT: [60, 200], PAYOUT_ACCOUNT: [60, 200] }),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof payoutSettings> {}
}
