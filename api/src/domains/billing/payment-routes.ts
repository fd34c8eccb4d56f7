import { SECOND, UserRole } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { Refusal, route, withStripe } from '../../kernel';
import { findPromotion } from './find-promotion';
import { listInvoices } from './list-invoices';
import { startCheckout } from './start-checkout';
import { getSubscriber } from './subscribers';
import { syncSubscription } from './sync-subscription';

export const paymentRoutes = [
  route('POST /payments/validatePromotionalCode', {
    access: 'administrator',
    rateLimit: 'PROMOTION',
    handle: async ({ input, caller }, context) =>
      findPromotion(context, await getSubscriber(context.db, caller.tenant.id), input.code),
  }),

  route('POST /payments/createCheckoutSession', {
    access: 'administrator',
    inPerson: true,
    rateLimit: 'PROMOTION',
    handle: ({ input, caller }, context) => startCheckout(context, caller, input),
  }),

  route('POST /payments/validateSession', {
    access: 'administrator',
    async handle({ input, caller }, context) {
      const tenant = await getSubscriber(context.db, caller.tenant.id);
      const { customer, status, payment_status } = await withStripe(context, (stripe) =>
        stripe.checkout.sessions.retrieve(input.sessionId),
      );
      if (!customer || customer !== tenant.paymentCustomerId) {
        throw new Refusal('forbidden', 'This checkout belongs to another organisation.');
      }
      await syncSubscription(context, tenant);
      return { paid: status === 'complete' && payment_status !== 'unpaid' };
    },
  }),

  route('POST /payments/createPortalSession', {
    access: 'administrator',
    inPerson: true,
    handle: ({ caller }, context) =>
      withStripe(context, async (stripe) => {
        const tenant = await getSubscriber(context.db, caller.tenant.id);
        if (!tenant.paymentCustomerId) throw new Refusal('conflict', 'There is no card to change.');
        return stripe.billingPortal.sessions.create({
          customer: tenant.paymentCustomerId,
          return_url: `${context.settings.PUBLIC_URL}${paths.payments}`,
        });
      }),
  }),

  route('POST /payments/getInvoices', {
    access: 'signed-in',
    async handle({ input, caller }, context) {
      const { paymentCustomerId: customer } = await getSubscriber(context.db, caller.tenant.id);
      if (input.paymentCustomerId && input.paymentCustomerId !== customer) {
        throw new Refusal('forbidden', "You can only see your own organisation's invoices.");
      }
      const mayPay = caller.role === UserRole.Administrator && caller.impersonatorId === null;
      const invoices = await listInvoices(context, customer);
      const list = invoices.map((invoice) => ({
        id: invoice.id,
        invoiceNumber: invoice.number,
        created: new Date(invoice.created * SECOND),
        status: invoice.status ?? 'draft',
        currency: invoice.currency,
        total: invoice.total,
        vatPence: invoice.total_taxes?.reduce((sum, { amount }) => sum + amount, 0) || undefined,
        invoicePdf: invoice.invoice_pdf ?? null,
        ...(invoice.status === 'open' && {
          duePence: invoice.amount_due,
          paymentUrl: (mayPay && invoice.hosted_invoice_url) || undefined,
        }),
      }));
      return { list, totalCount: list.length };
    },
  }),
];
