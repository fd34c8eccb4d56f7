import * as z from 'zod';
import { emailAddress } from '../fields/email';
import { requiredLine } from '../fields/name';

/** Someone whom a club invites to its squad. */
export const squadPlayer = z.object({
  firstName: requiredLine('First name is required'),
  lastName: requiredLine('Last name is required'),
  email: emailAddress('Email is required', 'Invalid email format'),
});
export type SquadPlayer = z.output<typeof squadPlayer>;

/** One line of a sheet as it was read. It can be invited when it has no problems. */
export const sheetRow = z.object({
  row: z.int(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  problems: z.array(z.string()),
});
export type SheetRow = z.output<typeof sheetRow>;
