import * as z from 'zod';
import { requiredLine } from '../fields/name';
import { typedAmount } from '../talent/typed-fields';
import { BOOKING_LIMITS } from './booking-rules';
import type { Extras } from './extras';

const { deliverables, deliverableLength, quantity, usageMonths } = BOOKING_LIMITS;

const upTo = (max: number) =>
  typedAmount({
    min: 1,
    max,
    whole: true,
    refuse: (typed) => `"${typed}" won't do. Use a whole number from 1 to ${max}.`,
  });

const deliverableForm = z.object({
  what: requiredLine('Please say what it is').max(
    deliverableLength,
    `A deliverable can have at most ${deliverableLength} characters`,
  ),
  quantity: upTo(quantity),
  dueDate: z.union([z.literal(''), z.iso.date()], 'Invalid date').nullish(),
});

// A deliverable is marked done by its name.
const deliverablesForm = z
  .array(deliverableForm)
  .max(deliverables, `Terms can have at most ${deliverables} deliverables`)
  .superRefine((rows, context) => {
    const names = rows.map(({ what }) => what.toLowerCase());
    const repeat = names.findIndex((name, index) => name && names.indexOf(name) < index);
    if (repeat < 0) return;
    const message = 'This is listed twice. Raise how many, or give it another name.';
    context.addIssue({ code: 'custom', path: [repeat, 'what'], message });
  });

const usageForm = z.discriminatedUnion(
  'scope',
  [
    z.object({ scope: z.literal('none') }),
    z.object({
      scope: z.enum(['own', 'paid']),
      months: upTo(usageMonths).pipe(z.number('Please enter the number of months')),
    }),
  ],
  'Usage is none, own or paid',
);

/** Deliverables and usage as they are typed. An offer that leaves one out keeps what stood before. */
export const extrasForm = z.object({
  deliverables: deliverablesForm.optional(),
  usage: usageForm.optional(),
});
export type ExtrasForm = z.output<typeof extrasForm>;

/** Typed extras as terms hold them, with those of the `earlier` terms for a part that is left out. */
export function readExtras({ deliverables, usage }: ExtrasForm, earlier: Extras = {}): Extras {
  const listed =
    deliverables?.map(({ what, quantity, dueDate }) => ({
      what,
      quantity: quantity ?? 1,
      ...(dueDate && { dueDate }),
    })) ?? earlier.deliverables;
  const rights = usage ?? earlier.usage;
  return {
    ...(listed?.length && { deliverables: listed }),
    ...(rights && rights.scope !== 'none' && { usage: rights }),
  };
}
