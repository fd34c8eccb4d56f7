import { defineModule } from '../../kernel';
import { authFeature } from './auth/feature';
import { getDashboardInformation } from './dashboard/route';
import { invitationsFeature } from './invitations/feature';
import { privacyFeature } from './privacy/feature';
import { identitySettings } from './settings';
import { tenantsFeature } from './tenants/feature';
import type { Tenant } from './tenants/tables';
import { usersFeature } from './users/feature';
import type { User } from './users/tables';

export { checkBot, verifyBotToken } from './auth/bot-check';
export { sendCode } from './auth/email-codes';
export { discoverGoogle } from './auth/google';
export { identifyCaller } from './auth/identify-caller';
export { hashNewPassword } from './auth/passwords';
export { hasSessionCookie, sessionOfCookie } from './auth/refresh-token';
export { signInAsBusiness } from './auth/sign-in-as-business';
export { usableTenants } from './auth/usable-tenants';
export {
  dashboardPart,
  deletingTenant,
  deletingUser,
  needsClubSetup,
  personalData,
  subscriptionsOf,
  tenantChanged,
  tenantCreated,
  userChanged,
  type DashboardPart,
} from './events';
export type { NewTenant } from './tenants/create-tenant';
export { changeTenant, lockTenant } from './tenants/host/change-tenant';
export { lockTenants } from './tenants/lock-tenants';
export { mailOwner, mailOwners } from './tenants/mail-owner';
export { ownedTenantIds } from './tenants/owned-tenant-ids';
export type { Tenant } from './tenants/tables';
export { updateTenant } from './tenants/update-tenant';
export { createAccount } from './users/create-user';
export { avatarOf, fullName, photoUrl } from './users/describe-user';
export type { User } from './users/tables';
export { setTopics, topicIdsOf } from './users/topics';

declare module '../../kernel' {
  interface CallingUser extends User {}
  interface CallingTenant extends Tenant {}
}

export default defineModule(
  'identity',
  {
    settings: identitySettings,
    pairedSettings: [
      ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
      ['RECAPTCHA_SITE_KEY', 'RECAPTCHA_SECRET'],
    ],
    routes: [getDashboardInformation],
  },
  authFeature,
  invitationsFeature,
  privacyFeature,
  tenantsFeature,
  usersFeature,
);
