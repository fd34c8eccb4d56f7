import * as z from 'zod';

/** Something that the player hands over. With no day of its own, it is due when the booking ends. */
export const deliverable = z.object({
  what: z.string(),
  quantity: z.int(),
  dueDate: z.iso.date().optional(),
});
export type Deliverable = z.output<typeof deliverable>;

/** Where, and for how long, the buyer may use the player's name and pictures. */
export const usage = z.object({ scope: z.enum(['own', 'paid']), months: z.int() });
export type Usage = z.output<typeof usage>;

/** What the buyer gets besides the player's time. A part that is left out is not asked for. */
export const extras = z.object({
  deliverables: z.array(deliverable).optional(),
  usage: usage.optional(),
});
export type Extras = z.output<typeof extras>;
