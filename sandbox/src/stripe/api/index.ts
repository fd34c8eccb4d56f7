import type { FastifyInstance } from 'fastify';
import type { Ledger } from '../ledger';
import { addAccountRoutes } from './account-routes';
import { addChargeRoutes } from './charge-routes';
import { addCheckoutRoutes } from './checkout-routes';
import { addCustomerRoutes } from './customer-routes';
import { addInvoiceRoutes } from './invoice-routes';
import { addSetupRoutes } from './setup-routes';
import { addSubscriptionRoutes } from './subscription-routes';
import { addTaxRateRoutes } from './tax-rate-routes';
import { addTestClockRoutes } from './test-clock-routes';
import { addTransferRoutes } from './transfer-routes';

/** The part of Stripe's API that the product and its tests call. */
export function addApiRoutes(app: FastifyInstance, ledger: Ledger): void {
  addSetupRoutes(app, ledger);
  addCustomerRoutes(app, ledger);
  addCheckoutRoutes(app, ledger);
  addSubscriptionRoutes(app, ledger);
  addTaxRateRoutes(app, ledger);
  addInvoiceRoutes(app, ledger);
  addChargeRoutes(app, ledger);
  addAccountRoutes(app, ledger);
  addTransferRoutes(app, ledger);
  addTestClockRoutes(app, ledger);
}
