import { webUrl, type SettingsOf } from '../../kernel';

export const pushSettings = { PUSH_SERVICE_URL: webUrl.optional() };

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof pushSettings> {}
}
