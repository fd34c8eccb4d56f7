import { own } from '../../../../testing/isolation';

async function anAccount({ site }, intruder) {
  site.settings.BOOKING_PAYMENTS = true;
  await site.onboard((await intruder.call('POST /payoutAccount/startOnboarding')).url);
  return {};
}

export default {
  'GET /payoutAccount/get': own('signed-in'),
  'GET /payoutAccount/money': own('signed-in'),
  'POST /payoutAccount/refresh': own('signed-in'),
  'POST /payoutAccount/startOnboarding': own('administrator', anAccount),
  'POST /payoutAccount/openDashboard': own('administrator', anAccount),
};
