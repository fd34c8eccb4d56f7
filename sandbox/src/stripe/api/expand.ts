import * as z from 'zod';
import type { Ledger, Records } from '../ledger';
import { byId } from '../stripe-errors';

/** Where the object that each expandable field names is kept. */
const EXPANDABLE = new Map<string, keyof Records>([
  ['charge', 'charges'],
  ['latest_charge', 'charges'],
  ['source_transaction', 'charges'],
  ['payment_intent', 'intents'],
  ['destination', 'accounts'],
]);

export const expandable = z.strictObject({ expand: z.array(z.string()).default([]) });

function expandPath(ledger: Ledger, value: unknown, path: string[]): unknown {
  const [field, ...rest] = path;
  if (field === undefined || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => expandPath(ledger, each, path));

  const object = value as Record<string, unknown>;
  const keptIn = EXPANDABLE.get(field);
  let inner = object[field];
  if (field === 'refunds' && object.object === 'charge') {
    const data = ledger.records.refunds.filter(({ charge }) => charge === object.id).reverse();
    inner = { object: 'list', data, has_more: false };
  } else if (inner === undefined || (!keptIn && field !== 'data')) {
    throw new Error(`This property cannot be expanded (${field}).`);
  } else if (keptIn && typeof inner === 'string') {
    inner = byId(ledger.records[keptIn] as { id: string }[], inner);
  }
  return { ...object, [field]: expandPath(ledger, inner, rest) };
}

/** A copy of an object or a list, with whole objects in place of the ids at these paths. */
export const expanded = (ledger: Ledger, object: object, paths: string[]) =>
  paths.reduce<unknown>((value, path) => expandPath(ledger, value, path.split('.')), object);
