import type { TermsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { eq } from 'drizzle-orm';
import { only, Refusal, type Context } from '../../../kernel';
import { usableTenants } from '../../identity';
import { blockedDayOf, clashOf } from '../availability/conflicts';
import { withVat } from '../earnings/rates';
import { briefs, enquiries, enquiryEvents } from '../tables';
import { columnsOf, readTerms } from '../terms';
import { isFilled } from './is-filled';
import { withBrief } from './locks';
import { recordStep } from './record-step';
import type { Sender } from './send-brief';

/** Makes a brief with no enquiries yet, for players to offer on, and gives its id. */
export async function openBrief(
  { db }: Context,
  { tenant, user }: Sender,
  { key, wanted }: { key: string; wanted: number },
): Promise<number> {
  const values = { buyerId: tenant.id, senderId: user.id, key, wanted };
  return only(await db.insert(briefs).values(values).returning()).id;
}

interface Offer {
  briefId: number;
  player: Sender;
  topic: { id: number; name: string };
  /** The buyer's words, with which the thread opens. */
  brief: string;
  terms: TermsForm;
  text?: string | null;
}

/** Opens an ordinary enquiry with a player's offer, for the buyer to answer. */
export function offerOnBrief(context: Context, offer: Offer) {
  const { db, clock } = context;
  const { briefId, topic, player, text } = offer;
  const playerId = player.tenant.id;

  return withBrief(db, briefId, async () => {
    const { buyerId, senderId } = only(
      await db.select().from(briefs).where(eq(briefs.id, briefId)),
    );
    if (!buyerId) throw new Refusal('conflict', 'The buyer has deleted their account.');
    if ((await usableTenants(db, player.user.id)).some(({ id }) => id === buyerId)) {
      throw new Refusal('invalid', 'You cannot make an offer to yourself.');
    }
    if (await isFilled(db, briefId)) throw new Refusal('conflict', 'Every place has been filled.');
    const terms = await withVat(context, readTerms(context, offer.terms), { playerId });
    if (await clashOf(db, { id: playerId, name: 'The player' }, terms)) {
      throw new Refusal('conflict', 'You are already booked at that time.');
    }

    const createdAt = clock.now();
    const enquiry = only(
      await db
        .insert(enquiries)
        .values({
          ...columnsOf(terms),
          briefId,
          buyerId,
          playerId,
          topicId: topic.id,
          topic: topic.name,
          status: 'Countered',
          turn: 'buyer',
          isBlockWaived: Boolean(await blockedDayOf(db, playerId, terms)),
          createdAt,
          updatedAt: createdAt,
        })
        .returning(),
    );
    await db.insert(enquiryEvents).values({
      enquiryId: enquiry.id,
      kind: 'send',
      detail: 'request',
      by: 'buyer',
      authorId: senderId,
      text: offer.brief,
      createdAt,
    });
    const step = { kind: 'counter', detail: 'offer', by: 'player', text, terms } as const;
    return recordStep(context, enquiry, { ...step, authorId: player.user.id });
  });
}
