import { defineModule } from '../../kernel';
import { accounts } from './accounts';
import { cardFeatures } from './card-features';
import { host } from './host';
import { payoutSettings } from './settings';

export { CONNECT_EVENTS } from './accounts';
export { refreshAccount, startOnboarding } from './accounts/hosted-links';
export { PAYMENT_EVENTS } from './follow-stripe';
export { loadMoney } from './money/card-booking';
export { checkBooking } from './money/check-booking';
export { billOf } from './paying/bill';
export { startCheckout as startBookingCheckout } from './paying/start-checkout';

export default defineModule(
  'payouts',
  { settings: payoutSettings },
  accounts,
  host,
  ...cardFeatures,
);
