import { defineModule } from '../../kernel';
import { payoutSettings } from './settings';

export default defineModule('payouts', { settings: payoutSettings });
