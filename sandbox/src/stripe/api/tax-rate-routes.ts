import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import { newId, type TaxRate } from '../records';
import { byId } from '../stripe-errors';
import { page, pageOf } from './parameters';

/** The stand-in has only rates that are part of the price. */
const inclusive = z.literal('true').transform(() => true);

const newRate = z.strictObject({
  display_name: z.string().min(1).max(50),
  percentage: z.coerce.number().min(0).max(100),
  tax_type: z.literal('vat'),
  country: z.literal('GB'),
  inclusive,
});

export const taxRatesWith = ({ records }: Ledger, ids: string[] = []) =>
  ids.map((id) => byId(records.taxRates, id, 'default_tax_rates'));

export function addTaxRateRoutes(app: FastifyInstance, { records }: Ledger): void {
  app.get('/v1/tax_rates', ({ query }) =>
    pageOf(records.taxRates, page.extend({ active: z.literal('true'), inclusive }).parse(query)),
  );

  app.post('/v1/tax_rates', ({ body }) => {
    const rate: TaxRate = { ...newRate.parse(body), id: newId('txr'), active: true };
    records.taxRates.push(rate);
    return rate;
  });
}
