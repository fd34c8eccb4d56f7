import { count, defineModule, type SettingsOf } from '../../kernel';
import { launchRoutes } from './routes';

export { serviceFindings } from './events';
export { recordBackup } from './facts';

const settings = { RECENT_BACKUP_DAYS: count(7) };

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof settings> {}
}

export default defineModule('launch', { settings, routes: launchRoutes });
