import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';
import type { Contracts } from '../contract';
import { byGuid, byId, id } from '../fields/id';
import { requiredLine } from '../fields/name';
import { listOf } from '../list-request';
import { clubDetails } from './club-details';
import { clubOffer as club, partnershipOption as option } from './offer';
import { SQUAD_SHEET_LIMITS } from './partnership';
import { largeSquadCalls } from './squad-calls';
import { squadMember, squadRequest } from './squad-member';
import { groupedPlayer, groupName, sheetRow, squadPlayer } from './squad-player';

const key = z.string().min(1).max(MAX_FIELD_LENGTH);
const nothing = z.object({});

export const clubCalls = {
  ...largeSquadCalls,
  'GET /clubs/getClub': {
    summary: "The current club's details and partnership option",
    input: nothing,
    output: z.object({
      name: z.string(),
      profile: z.object({ sport: z.string(), town: z.string(), story: z.string() }).nullable(),
      option,
      /** Where option 1 leads once the year that is paid for ends. */
      next: z.object({ option, from: z.iso.datetime() }).nullable(),
    }),
  },
  'POST /clubs/updateDetails': {
    summary: "Saves the club's public details",
    input: clubDetails,
    output: z.null(),
    invalidates: ['GET /clubs/getClub'],
  },
  'POST /clubs/setPartnershipOption': {
    summary: 'Changes the partnership option. Option 1 begins with a checkout instead',
    input: z.object({ option }),
    output: z.null(),
    invalidates: ['GET /clubs/getClub', 'GET /payments/getSubscription'],
  },
  'POST /clubs/finishSetup': {
    summary: "Ends the club's signup",
    input: nothing,
    output: z.null(),
    invalidates: ['GET /tenants/getCurrentTenantStatus'],
  },
  'POST /clubs/previewSquadSheet': {
    summary:
      'Reads rows or a list of addresses, and says what is wrong with each row. Sends nothing',
    input: z.object({
      text: z
        .string()
        .max(
          SQUAD_SHEET_LIMITS.characters,
          `This sheet is too long. Keep it to the names and addresses of ${SQUAD_SHEET_LIMITS.players} players.`,
        ),
    }),
    output: listOf(sheetRow),
  },
  'POST /clubs/invitePlayers': {
    summary: 'Mails each player a squad link, unless they are already invited or in the squad',
    input: z.object({
      players: z.array(groupedPlayer).min(1).max(SQUAD_SHEET_LIMITS.players),
      /** A group for all of them. */
      group: groupName.optional(),
      /** Whether option 1 pays for them. By default it does. */
      isPaidFor: z.boolean().optional(),
    }),
    output: z.object({
      invited: z.int(),
      /** How many more are sent once the club is verified. */
      waiting: z.int().optional(),
    }),
    invalidates: ['GET /clubs/getSquad'],
    creates: 'record',
  },
  'GET /clubs/getSquad': {
    summary: "The club's players and invitations, with each one's progress",
    input: squadRequest,
    output: listOf(squadMember).extend({
      option,
      /** Of the whole squad, whatever the filters. */
      counts: z.object({
        joined: z.int(),
        invited: z.int(),
        seats: z.int(),
        named: z.int().optional(),
      }),
      groups: z.array(z.object({ name: z.string(), size: z.int() })).optional(),
      /** Everyone who matches, on any page. */
      matchingIds: z.array(z.int()).optional(),
      /** While the club is unverified: how many invitations it may send in all. */
      invitationLimit: z.int().optional(),
    }),
  },
  'POST /clubs/resendInvitation': {
    summary: 'Mails a new squad link, and ends the old one',
    input: byId,
    output: z.null(),
    invalidates: ['GET /clubs/getSquad'],
  },
  'POST /clubs/confirmPlayer': {
    summary: 'Takes a player who named the club into its squad',
    input: byId,
    output: z.null(),
    invalidates: ['GET /clubs/getSquad'],
  },
  'POST /clubs/removePlayer': {
    summary: "Ends a player's link with the club, or withdraws an invitation",
    input: byId,
    output: z.null(),
    invalidates: ['GET /clubs/getSquad'],
  },
  'GET /clubs/getInvitation': {
    summary: 'The invitation behind a squad link. Reading it spends nothing',
    input: z.object({ key }),
    output: z.object({
      id: z.int(),
      club,
      ...squadPlayer.shape,
      /** The caller has already joined with it. */
      isAccepted: z.boolean().optional(),
    }),
  },
  'GET /clubs/getMyClub': {
    summary: "The player's club, and the invitations that await their answer",
    input: nothing,
    output: z.object({
      link: z
        .object({
          club,
          status: z.enum(['Named', 'Joined']),
          option,
          /** What they agreed to by a join link, which applies once the club confirms them. */
          requestedOption: option.nullish(),
        })
        .nullable(),
      invitations: z.array(z.object({ id: z.int(), club })),
    }),
  },
  'POST /clubs/acceptInvitation': {
    summary: 'Joins a squad on the option that was shown. Another address needs the key',
    input: z.object({ id, key: key.optional(), option }),
    output: z.null(),
    invalidates: ['GET /clubs/getMyClub', 'GET /tenants/getCurrentTenantStatus'],
  },
  'POST /clubs/declineInvitation': {
    summary: 'Turns a squad invitation down. Another address needs the key',
    input: z.object({ id, key: key.optional() }),
    output: z.null(),
    invalidates: ['GET /clubs/getMyClub', 'GET /tenants/getCurrentTenantStatus'],
  },
  'POST /clubs/agreeToShare': {
    summary: "Consents to the higher share of the club's present option",
    input: z.object({ option }),
    output: z.null(),
    invalidates: ['GET /clubs/getMyClub', 'GET /tenants/getCurrentTenantStatus'],
  },
  'GET /clubs/find': {
    summary: 'Registered clubs whose name holds some text',
    input: z.object({ q: requiredLine("Please enter your club's name") }),
    output: z.object({ list: z.array(club.omit({ option: true, isVerified: true, plan: true })) }),
  },
  'POST /clubs/nameClub': {
    summary: "Names a registered club as the player's own, which earns it the share of option 3",
    input: byGuid,
    output: z.null(),
    invalidates: ['GET /clubs/getMyClub'],
  },
  'POST /clubs/leaveClub': {
    summary: "Ends the player's link with their club",
    input: nothing,
    output: z.null(),
    invalidates: ['GET /clubs/getMyClub', 'GET /tenants/getCurrentTenantStatus'],
  },
} satisfies Contracts;
