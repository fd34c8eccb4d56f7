import { DAY, MINUTE, SECOND } from '@touchline/shared/contracts';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import type { PaymentCheckout } from '../payment-records';
import { newId } from '../records';
import { chargeable, count, metadata, optionalText, paymentDetails } from './parameters';

const SHORTEST_SECONDS = (30 * MINUTE) / SECOND;
const LONGEST_SECONDS = DAY / SECOND;

const lineItem = z.strictObject({
  quantity: count.min(1),
  price_data: z.strictObject({
    currency: z.literal('gbp'),
    unit_amount: count.min(0),
    product_data: z.strictObject({ name: z.string().min(1), description: optionalText(40_000) }),
  }),
});

export const newPaymentCheckout = z.strictObject({
  mode: z.literal('payment'),
  success_url: z.url(),
  cancel_url: z.url(),
  client_reference_id: optionalText(200),
  customer_email: z.email().nullable().default(null),
  allowed_payment_method_types: z.tuple([z.literal('card')]),
  submit_type: z.enum(['auto', 'book', 'pay']).optional(),
  locale: z.enum(['auto', 'en-GB']).optional(),
  expires_at: count.optional(),
  line_items: z.array(lineItem).min(1).max(100),
  payment_intent_data: paymentDetails.prefault({}),
  metadata,
});

/** The session's own metadata stays on it. Only `payment_intent_data` reaches the charge. */
export function addPaymentCheckout(
  ledger: Ledger,
  { line_items, payment_intent_data, ...given }: z.output<typeof newPaymentCheckout>,
): PaymentCheckout {
  const created = ledger.now();
  const { expires_at = created + LONGEST_SECONDS } = given;
  if (expires_at < created + SHORTEST_SECONDS || expires_at > created + LONGEST_SECONDS) {
    throw new Error('expires_at must be from 30 minutes to 24 hours after the session is made.');
  }
  const lines = line_items.map(({ quantity, price_data }) => ({
    description: price_data.product_data.name,
    amount: quantity * price_data.unit_amount,
  }));
  const id = newId('cs');
  const checkout: PaymentCheckout = {
    ...given,
    id,
    object: 'checkout.session',
    created,
    expires_at,
    status: 'open',
    payment_status: 'unpaid',
    customer: null,
    payment_intent: null,
    currency: 'gbp',
    amount_total: chargeable.parse(lines.reduce((sum, { amount }) => sum + amount, 0)),
    url: `${ledger.pagesUrl}/payment/${id}`,
    lines,
    intentDetails: payment_intent_data,
  };
  ledger.records.paymentCheckouts.push(checkout);
  return checkout;
}
