import type { Status } from '@touchline/shared/contracts/bookings/transitions';
import { describeDays, isAmong } from '@touchline/shared/contracts/requests/request-days';
import { ENDINGS } from '@touchline/shared/contracts/requests/request-rules';
import { and, desc, eq } from 'drizzle-orm';
import { Refusal, type Caller, type Context, type Input } from '../../../kernel';
import { offerOnBrief } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { withoutContacts } from '../describe-requests';
import { statusOf, withRequest } from '../find-requests';
import { requests, type StoredRequest } from '../tables';
import { playerIdOf, type Reader } from './load-reader';
import { markPlayers } from './mark-players';
import { findOpportunity } from './opportunities';

/** A player may try again after taking an offer back or leaving it to lapse, but not after a no. */
const MAY_OFFER_AFTER: Status[] = ['Declined', 'Expired', 'Cancelled'];

/** Why this player cannot make an offer now, if there is a reason. */
export async function obstacleToOffer(
  { db, clock }: Context,
  playerId: number,
  reader: Reader,
  request: StoredRequest,
) {
  const status = statusOf(request, clock.now());
  if (status !== 'Open') return ENDINGS[status];
  if (!reader) return 'Your profile must be public before you can make an offer.';

  const [latest] = await db
    .select({ status: enquiries.status })
    .from(enquiries)
    .where(and(eq(enquiries.briefId, request.briefId), eq(enquiries.playerId, playerId)))
    .orderBy(desc(enquiries.id))
    .limit(1);
  if (!latest || MAY_OFFER_AFTER.includes(latest.status)) return null;
  return latest.status === 'Withdrawn'
    ? 'The buyer has turned down your offer.'
    : 'You have already made an offer. Follow it up from Enquiries.';
}

/** Answers a request, and gives the enquiry that this opens. Extras that are left out are the request's. */
export async function makeOffer(
  context: Context,
  player: Pick<Caller, 'user' | 'tenant'>,
  { guid, terms, text }: Input<'POST /opportunities/offer'>,
) {
  const { db } = context;
  const playerId = playerIdOf(player);
  const { reader, request: seen } = await findOpportunity(context, playerId, guid);

  return withRequest(context, seen, async (request) => {
    const obstacle = await obstacleToOffer(context, playerId, reader, request);
    if (obstacle) throw new Refusal('conflict', obstacle);
    if (!isAmong(terms.date, request)) {
      throw new Refusal(
        'invalid',
        `Please offer a day that they asked for: ${describeDays(request)}.`,
      );
    }

    const { id, briefId, topicId, topic, brief, extras } = withoutContacts(request);
    const { deliverables = extras.deliverables, usage = extras.usage } = terms;
    await db.update(requests).set({ hasOffer: true }).where(eq(requests.id, id));
    await markPlayers(db, id, [playerId], { isPassed: false });
    return offerOnBrief(context, {
      ...{ briefId, brief, player, text },
      topic: { id: topicId, name: topic },
      terms: { ...terms, deliverables, usage },
    });
  });
}
