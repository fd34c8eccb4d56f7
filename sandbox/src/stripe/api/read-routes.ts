import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Ledger } from '../ledger';
import { byId } from '../stripe-errors';
import { expandable, expanded } from './expand';
import { createdWithin, isWithin, page, pageOf, type WithId } from './parameters';

const search = page.extend({ ...expandable.shape, created: createdWithin }).loose();

/** Adds the calls that retrieve and list one kind of record. `filters` are fields that a list can match. */
export function addReadRoutes<Found extends { id: string; created: number }>(
  app: FastifyInstance,
  ledger: Ledger,
  path: string,
  all: () => Found[],
  filters: (keyof Found & string)[],
): void {
  const matching = z.partialRecord(z.enum(filters), z.string());

  app.get<WithId>(`${path}/:id`, ({ params, query }) =>
    expanded(ledger, byId(all(), params.id), expandable.parse(query).expand),
  );

  app.get(path, ({ query }) => {
    const { limit, starting_after, expand, created, ...rest } = search.parse(query);
    if (typeof rest.customer === 'string')
      byId(ledger.records.customers, rest.customer, 'customer');
    const wanted = Object.entries(matching.parse(rest));
    const found = all().filter(
      (each) =>
        isWithin(each.created, created) &&
        wanted.every(([field, value]) => each[field as keyof Found] === value),
    );
    return expanded(ledger, pageOf(found, { limit, starting_after }), expand);
  });
}
