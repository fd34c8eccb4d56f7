import { and, asc, eq } from 'drizzle-orm';
import { usableTenants } from '../../auth/usable-tenants';
import { audit, found, Refusal, route, type Database } from '../../core';
import { enquiries } from '../tables';
import { describeThread } from './describe-thread';
import { listEnquiries } from './list-enquiries';
import { withEnquiry } from './locks';
import { takeAction } from './take-action';

const isDisputed = eq(enquiries.status, 'Disputed');

/** A host can open a thread only while it is disputed. */
const findDispute = async (db: Database, guid: string) =>
  found(
    await db
      .select()
      .from(enquiries)
      .where(and(eq(enquiries.guid, guid), isDisputed)),
    'dispute',
  );

export const disputeRoutes = [
  route('GET /disputes/list', {
    access: 'host',
    handle: ({ input }, { db }) =>
      listEnquiries(db, isDisputed, asc(enquiries.updatedAt), input.page),
  }),

  route('GET /disputes/get', {
    access: 'host',
    async handle({ caller, input }, context) {
      const enquiry = await findDispute(context.db, input.guid);
      await audit(context, 'dispute.read', caller, { details: { enquiry: enquiry.guid } });
      return describeThread(context, enquiry, 'host');
    },
  }),

  route('POST /disputes/settle', {
    access: 'host',
    async handle({ caller, input: { guid, action, text } }, context) {
      const { db } = context;
      const dispute = await findDispute(db, guid);
      const interested = [dispute.buyerId, dispute.playerId, dispute.clubId];
      if ((await usableTenants(db, caller.user.id)).some(({ id }) => interested.includes(id))) {
        throw new Refusal(
          'forbidden',
          'You have a part in this booking, so another host must settle it.',
        );
      }
      await withEnquiry(db, dispute, async (enquiry) => {
        await takeAction(context, enquiry, { action, by: 'host', authorId: caller.user.id, text });
        await audit(context, 'dispute.settled', caller, { details: { enquiry: guid, action } });
      });
    },
  }),
];
