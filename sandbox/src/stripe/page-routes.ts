import formbody from '@fastify/formbody';
import { formatPence } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import { readFileSync } from 'node:fs';
import { renderPage } from '../render-page';
import type { WithId } from './api-routes';
import { completeCheckout, linesOf } from './checkout';
import { invoicePdf } from './invoice-pdf';
import { byId, type Ledger } from './ledger';
import type { CheckoutSession } from './records';
import { changeCard } from './subscriptions';

type WithCard = WithId & { Body?: { card?: string } };

const HTML = 'text/html; charset=utf-8';
const STYLESHEET = readFileSync(new URL('style.css', import.meta.url));

const hostedPage = (page: object) => renderPage('stripe/hosted-page', page);

function checkoutPage(checkout: CheckoutSession, error?: string): string {
  const page = { title: 'Test checkout', backUrl: checkout.cancel_url };
  if (checkout.status !== 'open') return hostedPage({ ...page, error: 'This checkout has ended.' });

  const lines = linesOf(checkout);
  const total = formatPence(lines.reduce((sum, { amount }) => sum + amount, 0));
  return hostedPage({
    ...page,
    error,
    submit: `Pay ${total}`,
    lines: [
      ...lines.map((line) => ({ label: line.description, amount: formatPence(line.amount) })),
      { label: 'Due today', amount: total },
    ],
  });
}

/** What Stripe hosts for a browser: the checkout, the change of card and invoice PDFs. */
export async function addPageRoutes(app: FastifyInstance, ledger: Ledger): Promise<void> {
  const { records } = ledger;
  await app.register(formbody);

  app.get('/style.css', (_, reply) => reply.type('text/css').send(STYLESHEET));

  app.get<WithId>('/checkout/:id', ({ params }, reply) =>
    reply.type(HTML).send(checkoutPage(byId(records.checkouts, params.id))),
  );

  app.post<WithCard>('/checkout/:id', ({ params, body }, reply) => {
    const checkout = byId(records.checkouts, params.id);
    if (checkout.status === 'open' && body?.card !== 'fails') completeCheckout(ledger, checkout);
    return checkout.status === 'complete'
      ? reply.redirect(checkout.success_url.replace('{CHECKOUT_SESSION_ID}', checkout.id), 303)
      : reply.code(402).type(HTML).send(checkoutPage(checkout, 'Your card was declined.'));
  });

  app.get<WithId>('/portal/:id', ({ params }, reply) => {
    const backUrl = byId(records.portals, params.id).return_url;
    return reply
      .type(HTML)
      .send(hostedPage({ title: 'Change card', submit: 'Save card', backUrl }));
  });

  app.post<WithCard>('/portal/:id', ({ params, body }, reply) => {
    const portal = byId(records.portals, params.id);
    changeCard(ledger, portal.customer, body?.card !== 'fails');
    return reply.redirect(portal.return_url, 303);
  });

  app.get<WithId>('/invoices/:id', async ({ params }, reply) => {
    const invoice = byId(records.invoices, params.id);
    return reply
      .type('application/pdf')
      .header('content-disposition', `attachment; filename="Invoice-${invoice.number ?? ''}.pdf"`)
      .send(await invoicePdf(invoice));
  });
}
