import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import type { Contracts } from '../contract';

const step = z.object({
  id: z.string(),
  title: z.string(),
  isDone: z.boolean(),
  /** What to do, or how things stand once it is done. */
  notes: z.array(z.string()),
  /** The page on which it is done. */
  link: z.object({ label: z.string(), path: z.string() }).optional(),
  /** What a host may say in place of doing it, and whether they have. */
  declaration: z.object({ label: z.string(), isMade: z.boolean() }).optional(),
  /** It is settled by trying the outside services. */
  isService: z.boolean().optional(),
});

/** One thing to do before a site opens. */
export type LaunchStep = z.output<typeof step>;

const invalidates = ['GET /launch/checklist'] as const;

export const launchCalls = {
  'GET /launch/checklist': {
    summary: 'What is left to do before launch. It calls no outside service',
    input: z.object({}),
    output: z.object({ steps: z.array(step) }),
  },
  'POST /launch/tryServices': {
    summary: 'Tries each outside service, as `touchline doctor` does, and keeps the findings',
    input: z.object({}),
    output: z.null(),
    invalidates,
  },
  'POST /launch/declare': {
    summary: "Makes a step's declaration, or takes it back",
    input: z.object({ id: z.string().max(MAX_FIELD_LENGTH), isMade: z.boolean() }),
    output: z.null(),
    invalidates,
  },
} satisfies Contracts;
