import { TRANSITIONS, type Action } from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, gt, ne } from 'drizzle-orm';
import { Refusal, route } from '../../../kernel';
import { UNREAD_COLUMN } from '../parties';
import { enquiries, enquiryEvents as events } from '../tables';
import { describeThread } from './describe-thread';
import { withOwnEnquiry } from './own-enquiry';
import { recordStep } from './record-step';
import { takeAction } from './take-action';

/** An offer binds its maker once it is accepted, and completing or cancelling moves money. */
const isBinding = (action: Action) =>
  TRANSITIONS[action].terms !== undefined || action === 'complete' || action === 'cancel';

export const threadRoutes = [
  route('GET /enquiries/get', {
    access: 'signed-in',
    handle: ({ caller, input }, context) =>
      withOwnEnquiry(context, caller, input.guid, (enquiry, side) =>
        describeThread(context, enquiry, side, input.afterEventId),
      ),
  }),

  route('POST /enquiries/act', {
    access: 'signed-in',
    rateLimit: 'COMMENT',
    handle: ({ caller, input: { guid, ...move } }, context) =>
      withOwnEnquiry(context, caller, guid, (enquiry, by) => {
        if (caller.impersonatorId && isBinding(move.action)) {
          throw new Refusal('forbidden', 'You cannot do this while impersonating someone.');
        }
        return takeAction(context, enquiry, { ...move, by, authorId: caller.user.id });
      }),
  }),

  route('POST /enquiries/sendMessage', {
    access: 'signed-in',
    rateLimit: 'COMMENT',
    handle: ({ caller, input: { guid, text } }, context) =>
      withOwnEnquiry(context, caller, guid, (enquiry, by) => {
        if (!enquiry.buyerId || !enquiry.playerId) {
          throw new Refusal('conflict', 'The other side has deleted their account.');
        }
        return recordStep(context, enquiry, {
          kind: 'message',
          by,
          authorId: caller.user.id,
          text,
        });
      }),
  }),

  route('POST /enquiries/markRead', {
    access: 'signed-in',
    handle: ({ caller, input: { guid, eventId } }, context) =>
      withOwnEnquiry(context, caller, guid, async (enquiry, side) => {
        const { db } = context;
        const column = UNREAD_COLUMN[side];
        const isLater = and(
          eq(events.enquiryId, enquiry.id),
          gt(events.id, eventId),
          ne(events.by, side),
        );
        const unread = Math.min(enquiry[column], await db.$count(events, isLater));
        await db
          .update(enquiries)
          .set({ [column]: unread })
          .where(eq(enquiries.id, enquiry.id));
      }),
  }),
];
