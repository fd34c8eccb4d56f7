import * as paths from '@touchline/shared/contracts/paths';
import type { FastifyInstance } from 'fastify';
import type { WithId } from '../api/parameters';
import { attach, setDefaultMethod } from '../customers';
import { invoicePdf } from '../invoice-pdf';
import { pay, pendingChargeOf } from '../invoices';
import type { Ledger } from '../ledger';
import type { CheckoutSession, Invoice } from '../records';
import { byId } from '../stripe-errors';
import { linesOf, subscribe } from '../subscriptions';
import { CHOICES, TEST_METHODS } from '../test-methods';
import { afterCheckout, bill, chosen, DECLINED, show, type WithAnswer } from './hosted-page';

/** What the stand-in fills in where Stripe would ask for a billing address. */
const ADDRESS = {
  line1: '1 Test Street',
  line2: null,
  city: 'Leeds',
  state: null,
  postal_code: 'LS1 1AA',
  country: 'GB',
};

function noteAt({ order, savesAddress }: CheckoutSession) {
  const included = order.taxRates?.map(
    (rate) => `The price includes ${rate.display_name} at ${rate.percentage}%.`,
  );
  const address = savesAddress ? [`Billing address: ${ADDRESS.line1}, ${ADDRESS.city}.`] : [];
  return [...(included ?? []), ...address].join(' ') || undefined;
}

const choicesAt = ({ allowed_payment_method_types: allowed }: CheckoutSession) =>
  CHOICES.filter(({ method }) => allowed?.includes(TEST_METHODS[method].type) ?? true);

function checkoutPage(checkout: CheckoutSession, error?: string) {
  const page = { title: 'Test checkout', backUrl: checkout.cancel_url };
  return checkout.status === 'open'
    ? {
        ...page,
        ...bill(linesOf(checkout.order)),
        choices: choicesAt(checkout),
        note: noteAt(checkout),
        error,
      }
    : { ...page, error: 'This checkout has ended.' };
}

/** A subscription's checkout, the change of card, and invoices. */
export function addSubscriptionPages(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  const isPayable = (invoice: Invoice) =>
    invoice.status === 'open' && !pendingChargeOf(ledger, invoice);

  function invoicePage(invoice: Invoice, error?: string) {
    const page = { title: `Invoice ${invoice.number ?? ''}`, backUrl: paths.payments };
    return isPayable(invoice)
      ? { ...page, ...bill(invoice.lines.data, invoice.amount_due), error }
      : { ...page, note: 'There is nothing to pay on this invoice.' };
  }

  app.get<WithId>('/checkout/:id', ({ params }, reply) =>
    show(reply, checkoutPage(byId(records.checkouts, params.id))),
  );

  app.post<WithAnswer>('/checkout/:id', ({ params, body }, reply) => {
    const checkout = byId(records.checkouts, params.id);
    const { customer, order } = checkout;
    const choice = chosen(CHOICES, body?.card);
    const isAccepted = choice.value !== 'fails' && choicesAt(checkout).includes(choice);
    if (checkout.status === 'open' && isAccepted) {
      if (checkout.savesAddress) ledger.liveCustomer(customer).address = ADDRESS;
      const methodId = attach(ledger, customer, choice.method).id;
      subscribe(ledger, order, { customer, methodId, presence: 'approving' });
      checkout.status = 'complete';
      checkout.payment_status = choice.value === 'bacs' ? 'unpaid' : 'paid';
      ledger.announce('checkout.session.completed', checkout);
    }
    return checkout.status === 'complete'
      ? reply.redirect(afterCheckout(checkout), 303)
      : show(reply.code(402), checkoutPage(checkout, DECLINED));
  });

  app.get<WithId>('/portal/:id', ({ params }, reply) => {
    const backUrl = byId(records.portals, params.id).return_url;
    return show(reply, { title: 'Change card', submit: 'Save card', backUrl });
  });

  app.post<WithAnswer>('/portal/:id', ({ params, body }, reply) => {
    const portal = byId(records.portals, params.id);
    const customer = ledger.liveCustomer(portal.customer);
    setDefaultMethod(
      ledger,
      customer,
      attach(ledger, customer.id, chosen(CHOICES, body?.card).method).id,
    );
    return reply.redirect(portal.return_url, 303);
  });

  app.get<WithId>('/pay/:id', ({ params }, reply) =>
    show(reply, invoicePage(byId(records.invoices, params.id))),
  );

  app.post<WithAnswer>('/pay/:id', ({ params, body }, reply) => {
    const invoice = byId(records.invoices, params.id);
    const methodId = attach(ledger, invoice.customer, chosen(CHOICES, body?.card).method).id;
    if (isPayable(invoice)) pay(ledger, invoice, { presence: 'approving', methodId });
    return show(reply, invoicePage(invoice, DECLINED));
  });

  app.get<WithId>('/invoices/:id', async ({ params }, reply) => {
    const invoice = byId(records.invoices, params.id);
    return reply
      .type('application/pdf')
      .header('content-disposition', `attachment; filename="Invoice-${invoice.number ?? ''}.pdf"`)
      .send(await invoicePdf(invoice));
  });
}
