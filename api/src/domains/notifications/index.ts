import { eq } from 'drizzle-orm';
import { defineModule, on } from '../../kernel';
import { personalData } from '../identity';
import { sessions } from '../identity/tables';
import { pushRoutes } from './push-routes';
import { sendDueNotices, stopSending } from './sender';
import { pushSettings } from './settings';
import { pushSubscriptions } from './tables';

export { notify } from './notify';

export default defineModule('notifications', {
  settings: pushSettings,
  routes: pushRoutes,
  sweep: sendDueNotices,
  plugin(app, context) {
    app.addHook('onClose', () => stopSending(context));
  },
  listeners: [
    on(personalData, async ({ db }, user) => ({
      'notifications.json': await db
        .select({ device: sessions.device, turnedOnAt: pushSubscriptions.createdAt })
        .from(pushSubscriptions)
        .innerJoin(sessions, eq(sessions.id, pushSubscriptions.sessionId))
        .where(eq(sessions.userId, user.id)),
    })),
  ],
});
