import { TRANSITIONS } from '@touchline/shared/contracts/bookings/transitions';
import { asc, eq } from 'drizzle-orm';
import { audit, found, Refusal, route, type Database } from '../../../kernel';
import { usableTenants } from '../../identity';
import { enquiries } from '../tables';
import { referenceOf } from '../terms';
import { describeThread } from './describe-thread';
import { listEnquiries } from './list-enquiries';
import { withEnquiry } from './locks';
import { takeAction } from './take-action';

const isDisputed = eq(enquiries.status, 'Disputed');

/** A host can open a thread only while it is disputed. */
async function findDispute(db: Database, guid: string, ifOver: 'not-found' | 'conflict') {
  const enquiry = found(
    await db.select().from(enquiries).where(eq(enquiries.guid, guid)),
    'dispute',
  );
  if (enquiry.status === 'Disputed') return enquiry;
  throw new Refusal(ifOver, 'This booking is not in dispute. Another host may have settled it.');
}

export const disputeRoutes = [
  route('GET /disputes/list', {
    access: 'host',
    handle: ({ input }, { db }) =>
      listEnquiries(db, isDisputed, asc(enquiries.updatedAt), input.page),
  }),

  route('GET /disputes/get', {
    access: 'host',
    async handle({ caller, input }, context) {
      const enquiry = await findDispute(context.db, input.guid, 'not-found');
      await audit(context, 'dispute.read', caller, {
        tenantId: enquiry.playerId ?? undefined,
        details: { booking: referenceOf(enquiry.id) },
      });
      return describeThread(context, enquiry, 'host');
    },
  }),

  route('POST /disputes/settle', {
    access: 'host',
    async handle({ caller, input: { guid, action, text, fee, travel } }, context) {
      const { db } = context;
      const dispute = await findDispute(db, guid, 'conflict');
      const interested = [dispute.buyerId, dispute.playerId, dispute.clubId];
      if ((await usableTenants(db, caller.user.id)).some(({ id }) => interested.includes(id))) {
        throw new Refusal(
          'forbidden',
          'You have a part in this booking, so another host must settle it.',
        );
      }
      await withEnquiry(db, dispute, async (enquiry) => {
        const award = { feePence: fee ?? undefined, travelPence: travel ?? undefined };
        const { owed } = await takeAction(context, enquiry, {
          action,
          by: 'host',
          authorId: caller.user.id,
          text,
          award,
        });
        await audit(context, 'dispute.settled', caller, {
          tenantId: enquiry.playerId ?? undefined,
          details: { booking: referenceOf(enquiry.id), outcome: TRANSITIONS[action].to, ...owed },
        });
      });
    },
  }),
];
