import { count, rateLimits, type SettingsOf } from '../../kernel';

export const requestSettings = {
  REQUEST_DAYS: count(14),
  REQUEST_DIGEST_HOURS: count(24),
  MAX_OPEN_REQUESTS: count(20),
  QUOTE_LINK_DAYS: count(7),
  ...rateLimits({ REQUEST: [10, 30] }),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof requestSettings> {}
}
