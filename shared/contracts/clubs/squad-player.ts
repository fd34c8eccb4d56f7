import * as z from 'zod';
import { emailAddress } from '../fields/email';
import { requiredLine } from '../fields/name';
import { GROUP_LIMITS } from './partnership';

/** Someone whom a club invites to its squad. */
export const squadPlayer = z.object({
  firstName: requiredLine('First name is required'),
  lastName: requiredLine('Last name is required'),
  email: emailAddress('Email is required', 'Invalid email format'),
});
export type SquadPlayer = z.output<typeof squadPlayer>;

/** A club's own label for some of its players, such as Women's or Former. */
export const groupName = requiredLine('Please name the group').max(
  GROUP_LIMITS.nameLength,
  `Please keep a group's name to ${GROUP_LIMITS.nameLength} characters`,
);

/** An invited player, with the groups that they start in. */
export const groupedPlayer = squadPlayer.extend({
  groups: z.array(groupName).max(GROUP_LIMITS.groups).optional(),
});
export type GroupedPlayer = z.output<typeof groupedPlayer>;

/** One line of a sheet as it was read. It can be invited when it has no problems. */
export const sheetRow = z.object({
  row: z.int(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  groups: z.array(z.string()).optional(),
  problems: z.array(z.string()),
});
export type SheetRow = z.output<typeof sheetRow>;
