import { eq, inArray } from 'drizzle-orm';
import { only, route, type Context } from '../../../kernel';
import { offerConflictOf } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { tenants } from '../../identity/tables';
import { loadAthletes } from '../../talent';
import { describeOffers } from '../describe-offers';
import { describeWithOffers } from '../describe-requests';
import { endOffers, endRequests } from '../end-request';
import { findOwnRequest, pageOfRequests, withRequest } from '../find-requests';
import { requests, type StoredRequest } from '../tables';

/** Each player's latest offer, in the order that they came. */
async function offersOn(context: Context, request: StoredRequest) {
  const { db } = context;
  const all = await db
    .select()
    .from(enquiries)
    .where(eq(enquiries.briefId, request.briefId))
    .orderBy(enquiries.id);
  const latest = [...new Map(all.map((each) => [each.playerId ?? each.guid, each])).values()];

  return Promise.all(
    (await describeOffers(context, request, latest)).map(async (offer) => {
      const conflict = offer.waitingFor && (await offerConflictOf(db, offer.enquiry, 'buyer'));
      return { ...offer, warning: conflict?.message ?? null };
    }),
  );
}

export const buyerRoutes = [
  route('GET /requests/list', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const isOwn = eq(requests.buyerId, caller.tenant.id);
      const { page, next } = await pageOfRequests(context.db, isOwn, input.before);
      return { list: await describeWithOffers(context, page), next };
    },
  }),

  route('GET /requests/get', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const stored = await findOwnRequest(context.db, caller, 'buyerId', input.guid);
      const { named, ...request } = only(await describeWithOffers(context, [stored]));
      const players = await loadAthletes(
        context,
        named.map(({ playerId }) => playerId),
      );
      const [club] = await context.db
        .select({ guid: tenants.guid })
        .from(tenants)
        .where(inArray(tenants.id, stored.clubId ? [stored.clubId] : []));
      return {
        ...request,
        offers: await offersOn(context, stored),
        passed: named.flatMap(({ name, isPassed }) => (isPassed ? name : [])),
        choices: {
          ...stored,
          players: players.map(({ handle }) => handle),
          club: club?.guid ?? null,
        },
      };
    },
  }),

  route('POST /requests/close', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const request = await findOwnRequest(context.db, caller, 'buyerId', input.guid);
      await withRequest(context, request, async () => {
        await endRequests(context.db, eq(requests.id, request.id), 'Closed');
        const move = { action: 'withdraw', by: 'buyer', authorId: caller.user.id } as const;
        await endOffers(context, request, move);
      });
    },
  }),
];
