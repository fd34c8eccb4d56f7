import * as z from 'zod';
import { id } from '../fields/id';
import { listRequest } from '../list-request';
import { partnershipOption } from './offer';
import { groupName } from './squad-player';

const MAX_CHOSEN = 10_000;

const status = z.enum(['Invited', 'Expired', 'Declined', 'Named', 'Joined']);

/** A player or an invitation, as their club sees it. */
export const squadMember = z.object({
  id: z.int(),
  name: z.string(),
  /** The address that the club itself gave. A player who named the club has none here. */
  email: z.string().nullable(),
  status,
  /** The invitation is sent once the club is verified. */
  isWaiting: z.boolean().optional(),
  /** The option that the player has agreed to, which may lag behind the club's. */
  option: partnershipOption.nullable(),
  /** What a player who came by the join link has agreed to, once the club confirms them. */
  requestedOption: partnershipOption.nullish(),
  /** The club has chosen to pay for them whenever it is on option 1. */
  isPaidFor: z.boolean().optional(),
  /** They hold one of its seats today. */
  paidByClub: z.boolean(),
  groups: z.array(z.string()).optional(),
  /** Set once their profile is public. */
  handle: z.string().nullable(),
  /** What it lacks before it can be, such as `town` or `rate`. */
  stepsLeft: z.array(z.string()),
});

/** Which page of a squad to show, and which of its players. */
export const squadRequest = listRequest
  .pick({ page: true, pageSize: true, searchString: true })
  .extend({
    status: status.optional(),
    group: groupName.optional(),
    isPaidFor: z.boolean().optional(),
  });

/** Some of a squad's players and invitations. */
export const chosenMembers = z.object({
  ids: z.array(id).min(1, 'Please choose at least one player').max(MAX_CHOSEN),
});
