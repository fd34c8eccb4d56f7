import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { closeDispute } from '../disputes';
import type { Ledger } from '../ledger';
import { addIntent, confirmIntent } from '../payments';
import { refundCharge } from '../refunds';
import { byId, declined } from '../stripe-errors';
import { TEST_METHODS, type TestMethod } from '../test-methods';
import { chargeable, count, metadata, paymentDetails, type WithId } from './parameters';
import { addReadRoutes } from './read-routes';

const newIntent = paymentDetails.extend({
  amount: chargeable,
  currency: z.literal('gbp'),
  confirm: z.literal('true'),
  allowed_payment_method_types: z.tuple([z.literal('card')]),
  payment_method: z.enum(Object.keys(TEST_METHODS) as TestMethod[]),
});

const refundDetails = z.strictObject({
  amount: count.min(1).optional(),
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).nullable().default(null),
  metadata,
});

const newRefund = z.union([
  refundDetails.extend({ charge: z.string() }),
  refundDetails.extend({ payment_intent: z.string() }),
]);

/** In test mode, these two words decide a dispute. */
const response = z.strictObject({
  evidence: z.strictObject({ uncategorized_text: z.enum(['winning_evidence', 'losing_evidence']) }),
});

export function addChargeRoutes(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;
  const ofCharge = ['charge', 'payment_intent'] as const;
  addReadRoutes(app, ledger, '/v1/payment_intents', () => records.intents, []);
  addReadRoutes(app, ledger, '/v1/refunds', () => records.refunds, [...ofCharge]);
  addReadRoutes(app, ledger, '/v1/disputes', () => records.disputes, [...ofCharge]);
  addReadRoutes(app, ledger, '/v1/charges', () => records.charges, [
    'customer',
    'payment_intent',
    'transfer_group',
  ]);

  app.post('/v1/payment_intents', ({ body }) => {
    const { amount, payment_method, ...given } = newIntent.parse(body);
    const intent = addIntent(ledger, amount, given);
    confirmIntent(ledger, intent, TEST_METHODS[payment_method].onSession);
    if (intent.last_payment_error) throw declined();
    return intent;
  });

  app.post('/v1/refunds', ({ body }) => {
    const given = newRefund.parse(body);
    const id =
      'charge' in given
        ? given.charge
        : byId(records.intents, given.payment_intent, 'payment_intent').latest_charge;
    return refundCharge(ledger, byId(records.charges, id ?? '', 'charge'), given);
  });

  app.post<WithId>('/v1/disputes/:id', ({ params, body }) => {
    const isWon = response.parse(body).evidence.uncategorized_text === 'winning_evidence';
    return closeDispute(ledger, byId(records.disputes, params.id), isWon ? 'won' : 'lost');
  });

  app.post<WithId>('/v1/disputes/:id/close', ({ params }) =>
    closeDispute(ledger, byId(records.disputes, params.id), 'lost'),
  );
}
