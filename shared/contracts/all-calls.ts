// Written by `npm run generate`. Do not edit.
import { auditCalls } from './audit/calls';
import { authCalls } from './auth/calls';
import { billingCalls } from './billing/calls';
import { bookingTypeCalls } from './booking-types/calls';
import { bookingCalls } from './bookings/calls';
import { clubCalls } from './clubs/calls';
import { configurationCalls } from './configuration/calls';
import { dashboardCalls } from './dashboard/calls';
import { flagCalls } from './flags/calls';
import { healthCalls } from './health/calls';
import { invitationCalls } from './invitations/calls';
import { invoiceCalls } from './invoices/calls';
import { launchCalls } from './launch/calls';
import { mailCalls } from './mail/calls';
import { mediaCalls } from './media/calls';
import { moderationCalls } from './moderation/calls';
import { paymentProblemCalls } from './payment-problems/calls';
import { payoutAccountCalls } from './payout-accounts/calls';
import { cardPaymentCalls } from './payouts/calls';
import { placeCalls } from './places/calls';
import { postCalls } from './posts/calls';
import { privacyCalls } from './privacy/calls';
import { pushCalls } from './push/calls';
import { referenceListCalls } from './reference-lists/calls';
import { releaseCalls } from './releases/calls';
import { reportCalls } from './reports/calls';
import { requestCalls } from './requests/calls';
import { serviceCalls } from './services/calls';
import { settingsCalls } from './settings/calls';
import { talentCalls } from './talent/calls';
import { tenantCalls } from './tenants/calls';
import { userCalls } from './users/calls';

/** Every call of the API. Only the server loads this; browsers take its types alone. */
export const calls = {
  ...auditCalls,
  ...authCalls,
  ...billingCalls,
  ...bookingTypeCalls,
  ...bookingCalls,
  ...clubCalls,
  ...configurationCalls,
  ...dashboardCalls,
  ...flagCalls,
  ...healthCalls,
  ...invitationCalls,
  ...invoiceCalls,
  ...launchCalls,
  ...mailCalls,
  ...mediaCalls,
  ...moderationCalls,
  ...paymentProblemCalls,
  ...payoutAccountCalls,
  ...cardPaymentCalls,
  ...placeCalls,
  ...postCalls,
  ...privacyCalls,
  ...pushCalls,
  ...referenceListCalls,
  ...releaseCalls,
  ...reportCalls,
  ...requestCalls,
  ...serviceCalls,
  ...settingsCalls,
  ...talentCalls,
  ...tenantCalls,
  ...userCalls,
};
