import { API_BASE_PATH, type CallOutput } from '@touchline/shared/contracts';
import { bookingRulesOf } from '@touchline/shared/contracts/settings/booking-rules';
import { describeOperator } from '@touchline/shared/contracts/settings/legal-text';
import type { Context } from '../../kernel';
import { liveClientVersion } from '../releases';

/** What every browser is told of the site. */
export async function configurationOf({
  db,
  settings,
}: Context): Promise<CallOutput<'GET /configuration'>> {
  const siteKey = settings.RECAPTCHA_SITE_KEY ?? null;
  return {
    siteName: settings.SITE_NAME,
    apiBaseUrl: API_BASE_PATH,
    appClientVersion: await liveClientVersion(db),
    minimumPasswordLength: settings.MINIMUM_PASSWORD_LENGTH,
    defaultFromEmailAddress: settings.MAIL_FROM,
    supportUrl: settings.SUPPORT_URL,
    supportEmailAddress: settings.SUPPORT_EMAIL,
    operatorDetails: describeOperator(settings) || undefined,
    contactUrl: settings.CONTACT_URL,
    termsUrl: settings.TERMS_URL,
    privacyPolicyUrl: settings.PRIVACY_POLICY_URL,
    userInvitationExpiryLengthInDays: settings.INVITATION_DAYS,
    mediaServerBaseUrl: '/',
    mediaServerClientKey: settings.MEDIA_CLIENT_KEY,
    googleClientId: settings.GOOGLE_CLIENT_ID ?? null,
    reCaptchaSiteKey: siteKey,
    reCaptchaScriptUrl: siteKey && `${settings.RECAPTCHA_URL}/api.js?render=${siteKey}`,
    googleTagManagerId: settings.GOOGLE_TAG_MANAGER_ID ?? null,
    sessionRecordingAppId: settings.SESSION_RECORDING_APP_ID ?? null,
    tagManagerScriptUrl: settings.TAG_MANAGER_SCRIPT_URL,
    sessionRecordingScriptUrl: settings.SESSION_RECORDING_SCRIPT_URL,
    privacyPolicyVersion: settings.PRIVACY_POLICY_VERSION,
    marketingFigures: {
      market: settings.FIGURE_MARKET,
      attendance: settings.FIGURE_ATTENDANCE,
      followers: settings.FIGURE_FOLLOWERS,
      time: settings.FIGURE_TIME,
      network: settings.FIGURE_NETWORK,
    },
    clubNetworkFigure: settings.FIGURE_CLUB_NETWORK,
    figureSources: settings.FIGURE_SOURCES,
    bookingRules: bookingRulesOf(settings),
  };
}
