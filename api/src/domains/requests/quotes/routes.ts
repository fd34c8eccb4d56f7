import { DAY } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { and, eq, gt, lte, max, ne, or, type SQL } from 'drizzle-orm';
import {
  found,
  hashSecret,
  newSecret,
  only,
  Refusal,
  route,
  type Caller,
  type Context,
} from '../../../kernel';
import { referenceOf } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { describeOffers } from '../describe-offers';
import { describeRequests } from '../describe-requests';
import { hideContacts } from '../hide-contacts';
import { quoteLinks as links, requests } from '../tables';

const DEAD_LINK = 'This link has expired or been turned off. Ask whoever sent it for a new one.';

async function findOffer({ db }: Context, condition: SQL | undefined) {
  const rows = await db
    .select({ enquiry: enquiries, request: requests })
    .from(enquiries)
    .innerJoin(requests, eq(requests.briefId, enquiries.briefId))
    .where(and(condition, ne(requests.status, 'Removed')));
  return found(rows, 'quote');
}

/** An offer of which the caller's organisation is a side, and the condition for its own links to it. */
async function findOwnOffer(context: Context, { tenant: { id } }: Caller, guid: string) {
  const isParty = or(eq(enquiries.buyerId, id), eq(enquiries.playerId, id));
  const offer = await findOffer(context, and(eq(enquiries.guid, guid), isParty));
  return {
    ...offer,
    isOwnLink: and(eq(links.enquiryId, offer.enquiry.id), eq(links.tenantId, id)),
  };
}

async function describeQuote(
  context: Context,
  { enquiry, request }: Awaited<ReturnType<typeof findOffer>>,
) {
  const { buyerName, topic, brief } = only(await describeRequests(context, [request]));
  const { note, ...offer } = only(await describeOffers(context, request, [enquiry]));
  return {
    ...{ ...offer, buyerName, topic, reference: referenceOf(enquiry.id) },
    brief: hideContacts(brief),
    note: note && hideContacts(note),
  };
}

export const forgetExpiredLinks = async ({ db, clock }: Context) => {
  await db.delete(links).where(lte(links.expiresAt, clock.now()));
};

export const quoteRoutes = [
  route('GET /quotes/get', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { isOwnLink, ...offer } = await findOwnOffer(context, caller, input.guid);
      const shared = await context.db
        .select({ sharedUntil: max(links.expiresAt) })
        .from(links)
        .where(and(isOwnLink, gt(links.expiresAt, context.clock.now())));
      const { guid, buyerId } = offer.request;
      const backPath = (buyerId === caller.tenant.id ? paths.request : paths.opportunity)(guid);
      return { ...(await describeQuote(context, offer)), ...only(shared), backPath };
    },
  }),

  route('POST /quotes/share', {
    access: 'signed-in',
    inPerson: true,
    rateLimit: 'COMMENT',
    async handle({ caller, input }, context) {
      const { db, clock, settings } = context;
      const { enquiry, request } = await findOwnOffer(context, caller, input.guid);
      const key = newSecret();
      const expiresAt = clock.after(settings.QUOTE_LINK_DAYS * DAY);
      await db.insert(links).values({
        keyHash: hashSecret(key),
        requestId: request.id,
        enquiryId: enquiry.id,
        tenantId: caller.tenant.id,
        expiresAt,
      });
      return { url: settings.PUBLIC_URL + paths.sharedQuote(key), expiresAt };
    },
  }),

  route('POST /quotes/stopSharing', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { isOwnLink } = await findOwnOffer(context, caller, input.guid);
      await context.db.delete(links).where(isOwnLink);
    },
  }),

  route('GET /quotes/shared', {
    access: 'public',
    rateLimit: 'LINK',
    async handle({ input }, context) {
      const [link] = await context.db
        .select()
        .from(links)
        .where(
          and(eq(links.keyHash, hashSecret(input.key)), gt(links.expiresAt, context.clock.now())),
        );
      if (!link) throw new Refusal('not-found', DEAD_LINK);
      const offer = await findOffer(context, eq(enquiries.id, link.enquiryId));
      return { ...(await describeQuote(context, offer)), sharedUntil: link.expiresAt };
    },
  }),
];
