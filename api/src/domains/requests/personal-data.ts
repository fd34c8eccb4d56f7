import { requestRow } from '@touchline/shared/contracts/requests/request';
import { eq, inArray, or } from 'drizzle-orm';
import { batches, type Context } from '../../kernel';
import { briefs, enquiries } from '../bookings/tables';
import { ownedTenantIds, type User } from '../identity';
import { describeWithOffers } from './describe-requests';
import { newestFirst } from './find-requests';
import { quoteLinks, requestDigests, requestPlayers, requestReports, requests } from './tables';

async function requestsMade(context: Context, user: User, owned: number[]) {
  const { db } = context;
  const sent = db.select({ id: briefs.id }).from(briefs).where(eq(briefs.senderId, user.id));
  const isTheirs = or(inArray(requests.buyerId, owned), inArray(requests.briefId, sent));
  const made = [];
  for (const batch of batches(await newestFirst(db, isTheirs))) {
    for (const request of await describeWithOffers(context, batch)) {
      const [createdAt, expiresAt] = [request.createdAt.toJSON(), request.expiresAt.toJSON()];
      made.push(requestRow.parse({ ...request, createdAt, expiresAt }));
    }
  }
  return made;
}

/** What a person and their own organisations asked for, and did about others' requests. Offers are among their bookings. */
export async function requestsPersonalData(context: Context, user: User) {
  const { db } = context;
  const owned = await ownedTenantIds(db, user);
  const { isNamed, isNudged, isPassed } = requestPlayers;
  const { reason, details, createdAt } = requestReports;

  return {
    'requests.json': {
      made: await requestsMade(context, user, owned),
      received: await db
        .select({ guid: requests.guid, topic: requests.topic, isNamed, isNudged, isPassed })
        .from(requestPlayers)
        .innerJoin(requests, eq(requests.id, requestPlayers.requestId))
        .where(inArray(requestPlayers.playerId, owned)),
      reported: await db
        .select({ reason, details, createdAt })
        .from(requestReports)
        .where(eq(requestReports.reporterId, user.id)),
      sharedQuotes: await db
        .select({ guid: enquiries.guid, expiresAt: quoteLinks.expiresAt })
        .from(quoteLinks)
        .innerJoin(enquiries, eq(enquiries.id, quoteLinks.enquiryId))
        .where(inArray(quoteLinks.tenantId, owned)),
      digest: await db
        .select({ isWanted: requestDigests.isWanted, sentAt: requestDigests.sentAt })
        .from(requestDigests)
        .where(inArray(requestDigests.playerId, owned)),
    },
  };
}
