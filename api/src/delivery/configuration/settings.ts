import * as paths from '@touchline/shared/contracts/paths';
import { text, type SettingsOf } from '../../kernel';

export const configurationSettings = {
  SUPPORT_URL: text.default(paths.support),
  CONTACT_URL: text.default(paths.support),
  TERMS_URL: text.default(paths.terms),
  PRIVACY_POLICY_URL: text.default(paths.privacy),
  FIGURE_MARKET: text.default('£66bn'),
  FIGURE_ATTENDANCE: text.default('77m'),
  FIGURE_FOLLOWERS: text.default('10,000+'),
  FIGURE_TIME: text.default('5 mins'),
  FIGURE_NETWORK: text.default('1,000,000'),
  FIGURE_CLUB_NETWORK: text.default('1.5 million'),
  FIGURE_SOURCES: text.optional(),
};

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof configurationSettings> {}
}
