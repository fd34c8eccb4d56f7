import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import { byId } from '../stripe-errors';
import { makeTransfer, platformBalance, reverseTransfer } from '../transfers';
import { count, metadata, optionalText, page, pageOf, type WithId } from './parameters';
import { addReadRoutes } from './read-routes';

const newTransfer = z.strictObject({
  amount: count.min(1),
  currency: z.literal('gbp'),
  destination: z.string(),
  source_transaction: optionalText(5000),
  transfer_group: optionalText(5000),
  description: optionalText(5000),
  metadata,
});

const newReversal = z.strictObject({
  amount: count.min(1).optional(),
  description: optionalText(5000),
  metadata,
});

export function addTransferRoutes(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;
  const path = '/v1/transfers';
  addReadRoutes(app, ledger, path, () => records.transfers, ['destination', 'transfer_group']);

  app.get('/v1/balance', () => {
    const { available, pending } = platformBalance(ledger);
    const inPounds = (amount: number) => [{ amount, currency: 'gbp' }];
    return { object: 'balance', available: inPounds(available), pending: inPounds(pending) };
  });

  app.post(path, ({ body }) => makeTransfer(ledger, newTransfer.parse(body)));

  app.post<WithId>(`${path}/:id/reversals`, ({ params, body }) =>
    reverseTransfer(ledger, byId(records.transfers, params.id), newReversal.parse(body ?? {})),
  );

  app.get<WithId>(`${path}/:id/reversals`, ({ params, query }) =>
    pageOf(byId(records.transfers, params.id).reversals.data.toReversed(), page.parse(query)),
  );
}
