import * as paths from '@touchline/shared/contracts/paths';
import { audit, newSecret, route, type Caller, type Context } from '../../kernel';
import { askToJoin, joinOffer } from './ask-to-join';
import { clubOf } from './callers';
import { getClub, lockClub, updateClub, type Club } from './club-account';
import { withPlan } from './offer';

type JoinLink = Pick<Club, 'joinKey' | 'paysForJoiners'>;

function changeJoinLink(
  context: Context,
  caller: Caller,
  change: (club: Club) => Partial<JoinLink>,
) {
  return context.db.transaction(async (db) => {
    const club = await lockClub(db, clubOf(caller).id);
    await updateClub(db, club.id, change(club));
    await audit(context, 'squad.join-link-changed', caller);
  });
}

const IN_PERSON = { access: 'administrator', inPerson: true } as const;

export const joinLinkRoutes = [
  route('GET /clubs/getJoinLink', {
    ...IN_PERSON,
    async handle({ caller }, { db, settings }) {
      const { joinKey, paysForJoiners } = await getClub(db, clubOf(caller).id);
      const url = joinKey && settings.PUBLIC_URL + paths.joinClub(joinKey);
      return { url, isPaidFor: paysForJoiners };
    },
  }),

  route('POST /clubs/openJoinLink', {
    ...IN_PERSON,
    handle: ({ input, caller }, context) =>
      changeJoinLink(context, caller, ({ joinKey }) => ({
        joinKey: joinKey ?? newSecret(),
        paysForJoiners: input.isPaidFor,
      })),
  }),

  route('POST /clubs/resetJoinLink', {
    ...IN_PERSON,
    handle: ({ caller }, context) =>
      changeJoinLink(context, caller, () => ({ joinKey: newSecret() })),
  }),

  route('POST /clubs/closeJoinLink', {
    ...IN_PERSON,
    handle: ({ caller }, context) => changeJoinLink(context, caller, () => ({ joinKey: null })),
  }),

  route('GET /clubs/getJoinOffer', {
    access: 'public',
    // A whole squad may open the link from the clubhouse's one address.
    rateLimit: 'LOOKUP',
    handle: async ({ input }, context) =>
      withPlan(await joinOffer(context, input.key), context.settings),
  }),

  route('POST /clubs/askToJoin', {
    ...IN_PERSON,
    rateLimit: 'INVITATION',
    handle: ({ input, caller }, context) => askToJoin(context, caller, input),
  }),
];
