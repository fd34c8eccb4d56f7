import { formatPence } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import type { WithId } from '../api/parameters';
import type { Ledger } from '../ledger';
import type { PaymentCheckout } from '../payment-records';
import { failIntent, intentOf, payCheckout } from '../payments';
import { byId } from '../stripe-errors';
import { CARDS } from '../test-methods';
import { afterCheckout, bill, chosen, DECLINED, show, type WithAnswer } from './hosted-page';

const OUTCOMES = {
  works: 'succeeded',
  fails: 'declined',
  asks: 'needs-approval',
  disputed: 'disputed',
} as const;

const NOT_APPROVED = 'Your bank did not approve this payment. Try again, or use another card.';

function checkoutPage(checkout: PaymentCheckout, error?: string) {
  const page = { title: 'Test checkout', backUrl: checkout.cancel_url };
  return checkout.status === 'open'
    ? { ...page, ...bill(checkout.lines), choices: CARDS, error }
    : { ...page, error: 'This checkout has ended.' };
}

const challengePage = ({ amount_total, url }: PaymentCheckout) => ({
  title: '3-D Secure',
  question: `Your bank asks about a payment of ${formatPence(amount_total)}`,
  choices: [
    { value: 'approve', label: 'Approve it' },
    { value: 'refuse', label: 'Refuse it' },
  ],
  submit: 'Continue',
  backUrl: url ?? undefined,
});

/** Checkout for a single payment. */
export function addPaymentPages(app: FastifyInstance, ledger: Ledger): void {
  const checkoutWith = (id: string) => byId(ledger.records.paymentCheckouts, id);

  function answer(checkout: PaymentCheckout, { card, outcome }: WithAnswer['Body'] = {}) {
    const intent = intentOf(ledger, checkout);
    if (!outcome) payCheckout(ledger, checkout, OUTCOMES[chosen(CARDS, card).value]);
    else if (outcome === 'approve' && intent.status === 'requires_action') {
      payCheckout(ledger, checkout, 'succeeded');
    } else failIntent(ledger, intent, 'payment_intent_authentication_failure');
    return intent.status;
  }

  app.get<WithId>('/payment/:id', ({ params }, reply) =>
    show(reply, checkoutPage(checkoutWith(params.id))),
  );

  app.post<WithAnswer>('/payment/:id', ({ params, body }, reply) => {
    const checkout = checkoutWith(params.id);
    if (checkout.status === 'open' && answer(checkout, body) === 'requires_action') {
      return show(reply, challengePage(checkout));
    }
    return checkout.status === 'complete'
      ? reply.redirect(afterCheckout(checkout), 303)
      : show(reply.code(402), checkoutPage(checkout, body?.outcome ? NOT_APPROVED : DECLINED));
  });
}
