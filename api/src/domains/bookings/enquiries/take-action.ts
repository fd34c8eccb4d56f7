import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Owed } from '@touchline/shared/contracts/bookings/enquiry';
import type { TermsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { NO_REASON } from '@touchline/shared/contracts/bookings/thread-forms';
import {
  obstacleTo,
  OPEN,
  TRANSITIONS,
  type Action,
  type Actor,
} from '@touchline/shared/contracts/bookings/transitions';
import { and, eq, inArray } from 'drizzle-orm';
import { emit, Refusal, type Context } from '../../../kernel';
import { linkOf } from '../../clubs';
import { blockedDayOf, clashOf, unavailabilityOf } from '../availability/conflicts';
import { offerConflictOf } from '../availability/offer-conflict';
import { recordEarnings } from '../earnings/ledger';
import { ratesToAgree, withVat } from '../earnings/rates';
import { bookingAgreed, bookingDisputed, bookingSettled, briefFilled } from '../events';
import { carryOver } from '../job/carry-over';
import { enquiries, type Enquiry } from '../tables';
import { columnsOf, isMoved, readTerms, termsOf } from '../terms';
import { isFilled } from './is-filled';
import { lockSchedule } from './locks';
import { recordStep } from './record-step';
import { owedAfter } from './settlement';
import { tellOtherBuyers } from './tell-other-buyers';

export interface Move {
  action: Action;
  by: Actor;
  authorId?: number;
  /** The latest offer that the actor has seen. */
  version?: number;
  terms?: TermsForm;
  text?: string | null;
  /** The cost of cancelling that the actor has seen. */
  cancellationFeePence?: number;
  /** The part that a host settles a dispute for. */
  award?: Partial<Owed>;
  /** The buyer has failed to pay by card, so the start is no bar to the player's cancelling. */
  isUnpaid?: true;
}

const STALE = 'The terms have changed since you last saw them. Please read the latest offer.';

async function offer(context: Context, enquiry: Enquiry, { by, terms: typed }: Move) {
  if (!typed) throw new Refusal('invalid', 'An offer needs its terms.');
  const terms = await withVat(context, readTerms(context, typed, enquiry), enquiry);
  if (!describeTerms(terms, termsOf(enquiry)).some(({ was }) => was)) {
    throw new Refusal('invalid', 'These terms are the same. Change the fee, time, place or work.');
  }

  // A player may offer any time at which they are not booked. A buyer must respect their notice and blocked days too.
  const player = { id: enquiry.playerId ?? 0, name: 'The player' };
  const isBuyersChoice = by === 'buyer' && isMoved(terms, enquiry);
  const obstacle =
    (await clashOf(context.db, player, terms, enquiry.id)) ??
    (isBuyersChoice ? await unavailabilityOf(context, player, terms) : undefined);
  if (obstacle) throw new Refusal('conflict', obstacle);

  const changes = {
    ...(enquiry.status === 'Booked' ? { proposal: terms } : columnsOf(terms)),
    turn: by === 'buyer' ? 'player' : 'buyer',
    version: enquiry.version + 1,
    isBlockWaived: by === 'player' && Boolean(await blockedDayOf(context.db, player.id, terms)),
  } as const;
  return { terms, changes };
}

async function agree(context: Context, enquiry: Enquiry, by: Actor) {
  const playerId = enquiry.playerId ?? 0;
  await lockSchedule(context.db, playerId);
  const conflict = await offerConflictOf(context.db, enquiry, by);
  if (conflict?.stopsAccepting) throw new Refusal('conflict', conflict.message);
  if (enquiry.proposal)
    return { ...columnsOf(enquiry.proposal), ...carryOver(enquiry, enquiry.proposal) };

  const link = await linkOf(context.db, playerId);
  const rates = await ratesToAgree(context, enquiry);
  return { ...rates, clubId: link?.clubId ?? null, clubOption: link?.option ?? null };
}

async function closeRestIfFilled(context: Context, briefId: number) {
  const { db } = context;
  if (!(await isFilled(db, briefId))) return;

  const isOpen = and(eq(enquiries.briefId, briefId), inArray(enquiries.status, OPEN));
  for (const other of await db.select().from(enquiries).where(isOpen)) {
    await takeAction(context, other, { action: 'close', by: 'site' });
  }
  await emit(context, briefFilled, { briefId });
}

/** The only way in which an enquiry changes state. Call it inside `withEnquiry`. */
export async function takeAction(context: Context, enquiry: Enquiry, move: Move): Promise<Enquiry> {
  const { action, by, authorId, text } = move;
  const rule = TRANSITIONS[action];

  const isVersioned = rule.terms !== undefined || move.version !== undefined;
  const isStale =
    isVersioned && rule.from.includes(enquiry.status) && move.version !== enquiry.version;
  const judgedAt = move.isUnpaid ? enquiry.createdAt : context.clock.now();
  const obstacle = isStale ? STALE : obstacleTo(action, by, enquiry, judgedAt);
  if (obstacle) throw new Refusal('conflict', obstacle);
  if (rule.needsReason && !text) throw new Refusal('invalid', NO_REASON);

  const offered = rule.terms === 'offers' ? await offer(context, enquiry, move) : undefined;
  const agreed = rule.terms === 'accepts' ? await agree(context, enquiry, by) : undefined;
  const owed = owedAfter(enquiry, move, context.clock.now());
  const changed = await recordStep(
    context,
    enquiry,
    { kind: action, by, authorId, text, terms: offered?.terms },
    { status: rule.to, turn: null, proposal: null, owed, ...offered?.changes, ...agreed },
  );

  if (action === 'accept') await closeRestIfFilled(context, enquiry.briefId);
  if (agreed) {
    await tellOtherBuyers(context, enquiry, changed);
    const before = action === 'acceptChange' ? termsOf(enquiry) : undefined;
    await emit(context, bookingAgreed, { booking: changed, before });
  }
  if (action === 'dispute') await emit(context, bookingDisputed, changed);
  if (owed) {
    await recordEarnings(context, changed, owed);
    await emit(context, bookingSettled, { booking: changed, owed, action, by });
  }
  return changed;
}
