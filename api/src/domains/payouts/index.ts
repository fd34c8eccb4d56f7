import { defineModule } from '../../kernel';
import { accounts } from './accounts';
import { payoutSettings } from './settings';

export { CONNECT_EVENTS } from './accounts';
export { refreshAccount, startOnboarding } from './accounts/hosted-links';

export default defineModule('payouts', { settings: payoutSettings }, accounts);
