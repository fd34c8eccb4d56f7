import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import type { Contracts } from '../contract';
import { listOf, listRequest } from '../list-request';
import { clubOffer, partnershipOption } from './offer';
import { chosenMembers } from './squad-member';
import { groupName } from './squad-player';

const key = z.string().min(1).max(MAX_FIELD_LENGTH);
const nothing = z.object({});

/** Each passes over the players to whom it does not apply, and counts the rest. */
const changesMany = {
  input: chosenMembers,
  output: z.object({ changed: z.int() }),
  invalidates: ['GET /clubs/getSquad'],
} as const;

const changesJoinLink = {
  input: nothing,
  output: z.null(),
  invalidates: ['GET /clubs/getJoinLink'],
} as const;

/** The calls for a large squad: changing many players at once, the join link, and its bookings. */
export const largeSquadCalls = {
  'POST /clubs/readSquadWorkbook': {
    summary: 'Turns each sheet of an .xlsx file that holds addresses into text for the preview',
    input: nothing,
    files: true,
    output: z.object({ sheets: z.array(z.object({ name: z.string(), text: z.string() })) }),
  },
  'POST /clubs/resendInvitations': {
    ...changesMany,
    summary:
      'Mails new squad links to those who have not answered, unless one went within the hour',
    creates: 'record',
  },
  'POST /clubs/confirmPlayers': {
    ...changesMany,
    summary: 'Takes players who named the club, or asked to join, into its squad',
  },
  'POST /clubs/removePlayers': {
    ...changesMany,
    summary: "Ends players' links with the club, and withdraws invitations",
    creates: 'record',
  },
  'POST /clubs/setPaidFor': {
    ...changesMany,
    summary: "Chooses whom the club pays for on option 1. The others are on option 2's terms",
    input: chosenMembers.extend({ isPaidFor: z.boolean() }),
  },
  'POST /clubs/setGroup': {
    ...changesMany,
    summary: 'Adds players to a group, or takes them out. A group lasts while it has a player',
    input: chosenMembers.extend({ group: groupName, isMember: z.boolean() }),
  },
  'GET /clubs/getJoinLink': {
    summary: 'The link with which anyone can ask to join the squad, if it is turned on',
    input: nothing,
    output: z.object({ url: z.string().nullable(), isPaidFor: z.boolean() }),
  },
  'POST /clubs/openJoinLink': {
    ...changesJoinLink,
    summary: 'Turns the join link on, and says whether option 1 pays for those who use it',
    input: z.object({ isPaidFor: z.boolean() }),
  },
  'POST /clubs/resetJoinLink': { ...changesJoinLink, summary: 'Replaces the join link' },
  'POST /clubs/closeJoinLink': { ...changesJoinLink, summary: 'Turns the join link off' },
  'GET /clubs/getJoinOffer': {
    summary: 'The club behind a join link, and its terms',
    input: z.object({ key }),
    output: clubOffer,
  },
  'POST /clubs/askToJoin': {
    summary: 'Agrees to the option that a join link showed, and waits for the club to confirm',
    input: z.object({ key, option: partnershipOption }),
    output: z.null(),
    invalidates: ['GET /clubs/getMyClub'],
  },
  'GET /clubs/getComingBookings': {
    summary: 'Who is booked, for what and when, soonest first. A club sees no place, fee or buyer',
    input: listRequest.pick({ page: true, pageSize: true }),
    output: listOf(
      z.object({
        id: z.int(),
        player: z.string(),
        topic: z.string(),
        startsAt: z.iso.datetime(),
        endsAt: z.iso.datetime(),
      }),
    ),
  },
} satisfies Contracts;
