import { forgetOldAuditEvents } from './audit/retention';
import { defineModule } from './define-module';
import { forgetExpiredKeys } from './idempotency/once-per-key';
import { outboxRoutes } from './mail/outbox-routes';
import { forgetOldMail } from './mail/retention';
import { templateRoutes } from './mail/template-routes';
import { removeExpiredFiles } from './media/files';
import { serveFiles } from './media/serve-files';
import { uploadRoutes } from './media/uploads';
import { forgetEndedWindows } from './rate-limits/rate-limit';
import { kernelSettings, PAIRED_SETTINGS } from './settings/schema';
import { settingsRoutes } from './settings/settings-routes';
import { addStripeWebhooks } from './stripe/webhooks';

export { audit, type Actor } from './audit/audit';
export { forgetActor } from './audit/retention';
export {
  checkDeployToken,
  whoIsCalling,
  type Caller,
  type CallingTenant,
  type CallingUser,
} from './caller';
export { createClock, type Clock, type MovableClock } from './clock';
export type { Context } from './context';
export { batches } from './database/batches';
export type { Database } from './database/database';
export { listPage } from './database/list-page';
export { appliedMigrations, applyMigrations, migrate, readMigrations } from './database/migrate';
export { onePage, sliceOf, type Slice } from './database/one-page';
export { embeddedDirectory, openDatabase } from './database/open-database';
export { databaseFault, isUniqueViolation, only } from './database/results';
export { saveRows } from './database/save-rows';
export { containing, containsEach, searchWords } from './database/search-words';
export { londonDay, londonMonth, startOfDay, withinDays } from './database/within-days';
export { defineModule, type Feature } from './define-module';
export { ask, askAll, defineEvent, defineQuestion, emit, on } from './events';
export { authorise } from './http/authorise';
export { bearerToken } from './http/bearer-token';
export { createApp, mountModules } from './http/create-app';
export { csvDownload, type CsvColumns } from './http/csv-download';
export { MEGABYTE } from './http/limits';
export { openApiDocument } from './http/openapi';
export { privateCookie } from './http/private-cookie';
export { throttle } from './http/throttle';
export { isForAPage, visitorCalls } from './http/visitor-calls';
export { isOutage } from './is-outage';
export { oneAtATime } from './jobs/one-at-a-time';
export { MAIL_QUEUE, startJobs, SWEEP_QUEUE } from './jobs/start-jobs';
export { createSweeps } from './jobs/sweep';
export { createMailer, unsubscribeKeyOf } from './mail/create-mailer';
export type { Transport } from './mail/mailer';
export { createOutbox } from './mail/outbox';
export { attributeMail, forgetMailOf } from './mail/retention';
export { smtpTransport } from './mail/smtp-transport';
export { defineMail, type MailTemplate } from './mail/template';
export {
  claimFile,
  discardFiles,
  forgetUploader,
  storeFile,
  storePendingFile,
} from './media/files';
export { holdFiles, mayDeleteFiles } from './media/hold-files';
export { mediaUrl, thumbnailUrl } from './media/media-url';
export { openStorage } from './media/open-storage';
export {
  allPublicPages,
  publicPages,
  publicPagesChanged,
  type PageDescription,
  type PagePicture,
  type PublicPage,
} from './public-page';
export { networkOf } from './rate-limits/network-of';
export { countAgainstLimit, forgetAttempts, refundAddress } from './rate-limits/rate-limit';
export { fingerprintOf } from './idempotency/fingerprint';
export { forgetReplies } from './idempotency/once-per-key';
export { found, Refusal } from './refusal';
export { refuseIfStale } from './refuse-if-stale';
export { route, type Call, type Download, type Exchange, type Input, type Route } from './route';
export { hashSecret, isSameSecret, newSecret } from './secrets';
export { followSavedSettings } from './settings/follow-saved-settings';
export { localSecret } from './settings/local-secret';
export { rateLimits } from './settings/rate-limit-settings';
export type { Settings, SettingsOf } from './settings/schema';
export { count, flag, secret, text, webUrl, wholeNumber } from './settings/setting-types';
export { signedToken } from './signed-token';
export { StartupError } from './startup-error';
export { STRIPE_ENDPOINTS, stripeConnectEvent, stripeEvent } from './stripe/webhooks';
export {
  ignoreRefusal,
  isLiveMode,
  stripeClient,
  unlessUnknown,
  withStripe,
} from './stripe/with-stripe';
export { takeTurns } from './take-turns';
export { validate } from './validate';

export default defineModule(
  'kernel',
  { settings: kernelSettings, pairedSettings: PAIRED_SETTINGS, routes: settingsRoutes },
  { routes: [...templateRoutes, ...outboxRoutes], sweep: forgetOldMail },
  { routes: uploadRoutes, plugin: serveFiles, sweep: removeExpiredFiles },
  { plugin: addStripeWebhooks },
  { sweep: forgetOldAuditEvents },
  { sweep: forgetEndedWindows },
  { sweep: forgetExpiredKeys },
);
