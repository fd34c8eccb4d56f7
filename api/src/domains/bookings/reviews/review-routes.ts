import { BOOKINGS_PAGE_SIZE } from '@touchline/shared/contracts/bookings/booking-rules';
import { otherSide, type Side } from '@touchline/shared/contracts/bookings/transitions';
import { and, desc, eq, not } from 'drizzle-orm';
import { emit, onePage, publicPagesChanged, Refusal, route, type Context } from '../../../kernel';
import { requirePublicPage } from '../../talent';
import { withOwnEnquiry } from '../enquiries/own-enquiry';
import { recordStep } from '../enquiries/record-step';
import { nameOf, PARTY_COLUMN } from '../parties';
import { enquiries, reviews, type Enquiry } from '../tables';

interface Review {
  by: Side;
  authorId: number;
  rating: number;
  text: string | null;
}

/** Saves one side's review of a locked enquiry. */
export async function addReview(context: Context, enquiry: Enquiry, review: Review): Promise<void> {
  const { by, authorId } = review;
  const subjectId = enquiry[PARTY_COLUMN[otherSide(by)]];
  if (enquiry.status !== 'Completed')
    throw new Refusal('conflict', 'Only a completed booking can be reviewed.');
  if (!subjectId)
    throw new Refusal('conflict', 'There is nobody to review: their account has been deleted.');

  const added = await context.db
    .insert(reviews)
    .values({ ...review, subjectId, enquiryId: enquiry.id, createdAt: context.clock.now() })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw new Refusal('conflict', 'You have already reviewed this booking.');
  await recordStep(context, enquiry, { kind: 'review', by, authorId });
  await emit(context, publicPagesChanged, null);
}

/** Takes a review out of sight and out of the rating, for a host. */
export async function removeReview(context: Context, id: number): Promise<void> {
  await context.db.update(reviews).set({ isRemoved: true, text: null }).where(eq(reviews.id, id));
  await emit(context, publicPagesChanged, null);
}

export const reviewRoutes = [
  route('POST /reviews/create', {
    access: 'signed-in',
    handle: ({ caller, input: { guid, ...review } }, context) =>
      withOwnEnquiry(context, caller, guid, (enquiry, by) =>
        addReview(context, enquiry, { ...review, by, authorId: caller.user.id }),
      ),
  }),

  route('GET /reviews/list', {
    access: 'public',
    async handle({ input }, context) {
      const { db } = context;
      const isOfPlayer = and(
        eq(reviews.subjectId, input.id),
        eq(reviews.by, 'buyer'),
        not(reviews.isRemoved),
      );
      const { id, rating, text, createdAt } = reviews;
      const all = db
        .select({
          id,
          rating,
          text,
          createdAt,
          author: nameOf(enquiries.buyerId),
          topic: enquiries.topic,
        })
        .from(reviews)
        .innerJoin(enquiries, eq(enquiries.id, reviews.enquiryId))
        .where(isOfPlayer)
        .orderBy(desc(id));
      const [list, totalCount] = await Promise.all([
        onePage(all.$dynamic(), { page: input.page, pageSize: BOOKINGS_PAGE_SIZE }),
        db.$count(reviews, isOfPlayer),
        requirePublicPage(context, input.id),
      ]);
      return { list, totalCount };
    },
  }),
];
