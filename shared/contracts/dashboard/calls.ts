import * as z from 'zod';
import type { Contracts } from '../contract';

const task = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  /** The page where it is done, and the label of the link to it. */
  path: z.string(),
  action: z.string(),
  /** Lower comes first: under 20 for what is urgent, over 60 for what is merely nice. */
  order: z.number(),
});
export type DashboardTask = z.output<typeof task>;

const figure = z.object({
  id: z.string(),
  label: z.string(),
  value: z.number(),
  format: z.enum(['count', 'pence']),
  /** The page that explains it. */
  path: z.string().optional(),
  order: z.number(),
});
export type DashboardFigure = z.output<typeof figure>;

/** What the dashboard leads with. It takes the place of a task with the same id. */
const highlight = task.pick({ id: true, description: true, path: true, action: true }).extend({
  label: z.string(),
  headline: z.string(),
});
export type DashboardHighlight = z.output<typeof highlight>;

export const dashboardCalls = {
  'GET /users/getDashboardInformation': {
    summary: 'What the caller should do next, and their figures. Always fresh',
    input: z.object({ refresh: z.boolean().optional() }),
    output: z.object({
      tasks: z.array(task),
      figures: z.array(figure),
      highlights: z.array(highlight).optional(),
    }),
  },
} satisfies Contracts;
