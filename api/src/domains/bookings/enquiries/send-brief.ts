import { enquiryForm, type EnquiryForm } from '@touchline/shared/contracts/bookings/enquiry-form';
import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, inArray } from 'drizzle-orm';
import { fingerprintOf, found, only, Refusal, type Caller, type Context } from '../../../kernel';
import { bookingTypes } from '../../catalogue/tables';
import { usableTenants } from '../../identity';
import { findAthlete } from '../../talent';
import { clashOf, unavailabilityOf } from '../availability/conflicts';
import { withVat } from '../earnings/rates';
import { briefs, enquiries } from '../tables';
import { columnsOf, readTerms, termsOf } from '../terms';
import { lockSchedule } from './locks';
import { recordStep } from './record-step';

const ALREADY_SENT =
  'Your enquiry did go through before you changed it, so these changes were not sent. Follow it up from Enquiries, or send again to make this a second enquiry.';

export type Sender = Pick<Caller, 'user' | 'tenant'>;

/** Finds what a brief names, or refuses it with every reason why a player cannot take it. */
export async function checkBrief(context: Context, form: EnquiryForm) {
  const { db } = context;
  const terms = readTerms(context, form);
  const isTopic = and(eq(bookingTypes.id, form.topicId), bookingTypes.enabled);
  const topic = found(await db.select().from(bookingTypes).where(isTopic), 'topic');

  const players = new Map<number, string>();
  const obstacles: string[] = [];
  for (const handle of form.players) {
    const player = await findAthlete(context, handle);
    if (!player?.isPublic) {
      obstacles.push(`@${handle} is not taking enquiries.`);
    } else if (!players.has(player.id)) {
      players.set(player.id, player.name);
      const obstacle = player.topicIds.includes(topic.id)
        ? ((await clashOf(db, player, terms)) ?? (await unavailabilityOf(context, player, terms)))
        : `${player.name} does not offer ${topic.name}.`;
      if (obstacle) obstacles.push(obstacle);
    }
  }
  if (obstacles.length > 0) throw new Refusal('conflict', ...obstacles);
  if (form.wanted > players.size) {
    throw new Refusal(
      'invalid',
      `You need ${form.wanted} players, but have chosen only ${players.size}.`,
    );
  }
  return { terms, topic, players };
}

async function refuseRepeatsAndSelf(
  { db }: Context,
  sender: Sender,
  brief: Awaited<ReturnType<typeof checkBrief>>,
) {
  const { players, terms } = brief;
  if ((await usableTenants(db, sender.user.id)).some(({ id }) => players.has(id))) {
    throw new Refusal('invalid', 'You cannot send an enquiry to yourself.');
  }
  const open = await db
    .select({ playerId: enquiries.playerId })
    .from(enquiries)
    .where(
      and(
        eq(enquiries.buyerId, sender.tenant.id),
        eq(enquiries.startsAt, new Date(terms.startsAt)),
        inArray(enquiries.status, OPEN),
      ),
    );
  const repeats = [...players]
    .filter(([id]) => open.some(({ playerId }) => playerId === id))
    .map(([, name]) => `You already have an open enquiry with ${name} for that time.`);
  if (repeats.length > 0) throw new Refusal('conflict', ...repeats);
}

/** Makes an enquiry for each player, all or none, and gives their guids. A repeated key makes no more. */
export function sendBrief(context: Context, sender: Sender, form: EnquiryForm): Promise<string[]> {
  const buyerId = sender.tenant.id;
  const senderId = sender.user.id;
  const { key, wanted, brief: text } = form;
  // A visitor's form also holds their details and a code, which are no part of the brief.
  const fingerprint = fingerprintOf(
    context,
    enquiryForm
      .omit({ cancellation: true })
      .keyof()
      .options.map((field) => form[field])
      .filter((value) => value !== undefined),
  );

  return context.db.transaction(async (db) => {
    await lockSchedule(db, buyerId);
    const sent = await db
      .select({ guid: enquiries.guid, fingerprint: briefs.fingerprint })
      .from(briefs)
      .innerJoin(enquiries, eq(enquiries.briefId, briefs.id))
      .where(and(eq(briefs.buyerId, buyerId), eq(briefs.key, key)))
      .orderBy(enquiries.id);
    if (sent.some((each) => each.fingerprint && each.fingerprint !== fingerprint)) {
      throw new Refusal('key-spent', ALREADY_SENT);
    }
    if (sent.length > 0) return sent.map(({ guid }) => guid);

    const checked = await checkBrief(context, form);
    await refuseRepeatsAndSelf(context, sender, checked);
    const { terms, topic, players } = checked;

    const now = context.clock.now();
    const brief = only(
      await db.insert(briefs).values({ buyerId, senderId, key, fingerprint, wanted }).returning(),
    );
    const common = {
      briefId: brief.id,
      buyerId,
      topicId: topic.id,
      topic: topic.name,
      status: 'Sent',
      turn: 'player',
      createdAt: now,
      updatedAt: now,
    } as const;
    const rows = await Promise.all(
      [...players.keys()].map(async (playerId) => ({
        ...columnsOf(await withVat(context, terms, { playerId })),
        ...common,
        playerId,
      })),
    );
    const made = await db.insert(enquiries).values(rows).returning();
    for (const enquiry of made) {
      await recordStep(context, enquiry, {
        kind: 'send',
        by: 'buyer',
        authorId: senderId,
        text,
        terms: termsOf(enquiry),
      });
    }
    return made.map(({ guid }) => guid);
  });
}
