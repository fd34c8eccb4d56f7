import { PASSWORD_LENGTH } from '../constants';
import {
  address,
  companyNumber,
  legalText,
  line,
  link,
  optionalLine,
  pence,
  toggle,
  trackerId,
  vatNumber,
  whole,
  type SettingField,
} from './setting-fields';

const figure = line(12);

/** The settings that hosts can change, by section and by their names in the environment. */
export const SITE_SETTINGS = {
  general: {
    SITE_NAME: line(40)('Site name', 'In the header, page titles and emails.'),
    SUPPORT_EMAIL: address('Support email address', 'On the support page and in every email.'),
    SUPPORT_URL: link('Support link'),
    CONTACT_URL: link('Contact link'),
    MINIMUM_PASSWORD_LENGTH: whole(PASSWORD_LENGTH.defaultMin, 64)(
      'Minimum password length',
      'Existing passwords keep working.',
    ),
    REFUSE_COMMON_PASSWORDS: toggle(
      'Refuse common passwords',
      'Such as Password1! or Arsenal123!, and very short ones. It applies to new passwords only.',
    ),
  },
  pricing: {
    PLAYER_PRICE_PENCE: pence(100, 1_000_000)(
      'Yearly price',
      'For new subscriptions. Existing ones keep their price.',
    ),
    TRIAL_DAYS: whole(1, 365)('Free trial, in days', 'For new players.'),
    PAST_DUE_GRACE_DAYS: whole(1, 60)('Grace after a failed payment, in days'),
    RENEWAL_REMINDER_DAYS: whole(1, 60)('Notice of a renewal, in days'),
    BOOKING_PAYMENTS: toggle(
      'Take payment for bookings by card',
      'The site holds the money until a booking is completed, so take advice first. Bookings already agreed are not changed.',
    ),
    SITE_FEE_PERCENT: whole(0, 50)(
      'Fee on bookings paid by card, in per cent',
      'Taken from the player’s side, on bookings agreed from now on.',
    ),
  },
  timers: {
    ENQUIRY_SILENCE_DAYS: whole(1, 60)('Time to answer an enquiry, in days'),
    BOOKING_CONFIRMATION_DAYS: whole(1, 60)('Time to confirm a finished booking, in days'),
    BOOKING_REMINDER_HOURS: whole(1, 336)('Notice of a booking, in hours'),
    FREE_CANCELLATION_DAYS: whole(0, 365)('Notice for a buyer to cancel for nothing, in days'),
    LATE_CANCELLATION_PERCENT: whole(0, 100)('Percentage of the fee owed for cancelling later'),
    INVITATION_DAYS: whole(1, 90)('Life of an invitation, in days'),
    ACTIVATION_DAYS: whole(1, 90)('Life of an activation link, in days'),
    PASSWORD_RESET_MINUTES: whole(5, 1440)('Life of a password reset link, in minutes'),
    EMAIL_CODE_MINUTES: whole(2, 60)('Life of an emailed code, in minutes'),
    EMAIL_CODE_TRIES: whole(1, 10)('Tries at an emailed code'),
    IMPERSONATION_MINUTES: whole(1, 240)('Length of an impersonation, in minutes'),
  },
  marketing: {
    FIGURE_MARKET: figure('Yearly spend on sports marketing'),
    FIGURE_ATTENDANCE: figure('People attending live sport'),
    FIGURE_FOLLOWERS: figure('Average social followers'),
    FIGURE_TIME: figure('Time to find a solution'),
    FIGURE_NETWORK: figure('Businesses in the network'),
    FIGURE_CLUB_NETWORK: figure('Businesses that a club reaches'),
    FIGURE_SOURCES: optionalLine(300)(
      'Where these figures come from',
      'Shown under them on the home page. You must be able to prove each one.',
    ),
  },
  legal: {
    OPERATOR_NAME: optionalLine(160)(
      'Legal name',
      'Who runs the site. These four details are shown in the footer, emails, invoices and the texts below.',
    ),
    OPERATOR_COMPANY_NUMBER: companyNumber('Company number'),
    OPERATOR_ADDRESS: optionalLine(300)(
      'Address',
      'Such as: Registered in England and Wales at 1 High Street, Leeds LS1 1AA',
    ),
    OPERATOR_VAT_NUMBER: vatNumber('VAT number'),
    TERMS_TEXT: legalText('Terms of Service'),
    PRIVACY_TEXT: legalText('Privacy Policy'),
    PRIVACY_POLICY_VERSION: whole(1, 10_000)(
      'Privacy policy version',
      'Raise it to ask everyone to agree again. It cannot be lowered.',
    ),
    TERMS_URL: link('Terms link', 'Where the signup forms link to.'),
    PRIVACY_POLICY_URL: link('Privacy link'),
  },
  outside: {
    GRAVATAR: toggle('Gravatar', 'Looks for a picture of anyone who has not uploaded one.'),
    GOOGLE_TAG_MANAGER_ID: trackerId(/^GTM-[A-Z\d]+$/, 'GTM-ABC1234')(
      'Google Tag Manager id',
      'It loads only for visitors who agree.',
    ),
    SESSION_RECORDING_APP_ID: trackerId(/^[\w-]+\/[\w-]+$/, 'abc123/my-site')(
      'LogRocket app id',
      'Records the visits of those who agree, with all text hidden.',
    ),
  },
} satisfies Record<string, Record<string, SettingField>>;

/** A group of settings that is edited and saved as one. */
export type SettingsSection = keyof typeof SITE_SETTINGS;
/** The name of a setting that hosts can change. */
export type SiteSettingName = {
  [S in SettingsSection]: keyof (typeof SITE_SETTINGS)[S];
}[SettingsSection];

/** A section's settings, in the order shown. */
export const fieldsOf = (section: SettingsSection) =>
  Object.entries(SITE_SETTINGS[section]) as [SiteSettingName, SettingField][];
