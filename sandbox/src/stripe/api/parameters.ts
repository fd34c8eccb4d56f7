import * as z from 'zod';
import { MINIMUM_CHARGE } from '../payments';

// Every call's parameters are strict, so that one which is not modelled is refused, not ignored.

export interface WithId {
  Params: { id: string };
}

export const count = z.coerce.number().int();

/** The one expansion that the stand-in has for a call, and so requires. */
export const expanding = (...paths: string[]) =>
  z.array(z.string()).refine((given) => given.join() === paths.join());

export const yearlyPrice = {
  currency: z.literal('gbp'),
  unit_amount: count.min(0),
  recurring: z.strictObject({ interval: z.literal('year') }),
};

export const page = z.strictObject({
  limit: count.min(1).max(100).default(10),
  starting_after: z.string().optional(),
});

/** One page of records, newest first. */
export function pageOf(
  records: { id: string }[],
  { limit, starting_after }: z.output<typeof page>,
) {
  const all = records.toReversed();
  const start = all.findIndex(({ id }) => id === starting_after) + 1;
  const data = all.slice(start, start + limit);
  return { object: 'list', data, has_more: start + limit < all.length };
}

export const createdWithin = z.partialRecord(z.enum(['gt', 'gte', 'lt', 'lte']), count).default({});

export function isWithin(time: number, range: z.output<typeof createdWithin>): boolean {
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = range;
  return time > gt && time >= gte && time < lt && time <= lte;
}

export const metadata = z
  .record(z.string().max(40), z.string().max(500))
  .refine((given) => Object.keys(given).length <= 50, 'Metadata can have up to 50 keys.')
  .default({});

/** Text that is null when it is left out. Stripe refuses an empty one. */
export const optionalText = (max: number) => z.string().min(1).max(max).nullable().default(null);

export const paymentDetails = z.strictObject({
  description: optionalText(1000),
  receipt_email: z.email().nullable().default(null),
  transfer_group: optionalText(5000),
  metadata,
});

export const chargeable = count.min(MINIMUM_CHARGE).max(99_999_999);
