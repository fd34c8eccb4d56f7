import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import type { TermsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { NO_REASON } from '@touchline/shared/contracts/bookings/thread-forms';
import {
  AGREED,
  obstacleTo,
  OPEN,
  TRANSITIONS,
  type Action,
  type Actor,
} from '@touchline/shared/contracts/bookings/transitions';
import { eq } from 'drizzle-orm';
import { emit, only, Refusal, type Context } from '../../../kernel';
import { linkOf } from '../../clubs';
import { blockedDayOf, clashOf, unavailabilityOf } from '../availability/conflicts';
import { offerConflictOf } from '../availability/offer-conflict';
import { recordEarnings } from '../earnings/ledger';
import { ratesOf } from '../earnings/rates';
import { bookingDisputed } from '../events';
import { briefs, enquiries, type Enquiry } from '../tables';
import { columnsOf, isMoved, readTerms, termsOf } from '../terms';
import { lockSchedule } from './locks';
import { recordStep } from './record-step';
import { tellOtherBuyers } from './tell-other-buyers';

export interface Move {
  action: Action;
  by: Actor;
  authorId?: number;
  /** The latest offer that the actor has seen. */
  version?: number;
  terms?: TermsForm;
  text?: string | null;
}

const STALE = 'The terms have changed since you last saw them. Please read the latest offer.';

async function offer(context: Context, enquiry: Enquiry, { by, terms: typed }: Move) {
  if (!typed) throw new Refusal('invalid', 'An offer needs its terms.');
  const terms = readTerms(context.clock, typed);
  if (!describeTerms(terms, termsOf(enquiry)).some(({ was }) => was)) {
    throw new Refusal('invalid', 'These terms are the same. Change the fee, time or place.');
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
  if (enquiry.proposal) return columnsOf(enquiry.proposal);

  const link = await linkOf(context.db, playerId);
  const rates = await ratesOf(context, playerId);
  return { ...rates, clubId: link?.clubId ?? null, clubOption: link?.option ?? null };
}

async function closeRestIfFilled(context: Context, briefId: number) {
  const { db } = context;
  const { wanted } = only(await db.select().from(briefs).where(eq(briefs.id, briefId)));
  const all = await db.select().from(enquiries).where(eq(enquiries.briefId, briefId));
  if (all.filter(({ status }) => AGREED.includes(status)).length < wanted) return;

  for (const other of all.filter(({ status }) => OPEN.includes(status))) {
    await takeAction(context, other, { action: 'close', by: 'site' });
  }
}

/** The only way in which an enquiry changes state. Call it inside `withEnquiry`. */
export async function takeAction(context: Context, enquiry: Enquiry, move: Move): Promise<Enquiry> {
  const { action, by, authorId, text } = move;
  const rule = TRANSITIONS[action];

  const isVersioned = rule.terms !== undefined || move.version !== undefined;
  const isStale =
    isVersioned && rule.from.includes(enquiry.status) && move.version !== enquiry.version;
  const obstacle = isStale ? STALE : obstacleTo(action, by, enquiry, context.clock.now());
  if (obstacle) throw new Refusal('conflict', obstacle);
  if (rule.needsReason && !text) throw new Refusal('invalid', NO_REASON);

  const offered = rule.terms === 'offers' ? await offer(context, enquiry, move) : undefined;
  const agreed = rule.terms === 'accepts' ? await agree(context, enquiry, by) : undefined;
  const changed = await recordStep(
    context,
    enquiry,
    { kind: action, by, authorId, text, terms: offered?.terms },
    { status: rule.to, turn: null, proposal: null, ...offered?.changes, ...agreed },
  );

  if (action === 'accept') await closeRestIfFilled(context, enquiry.briefId);
  if (agreed) await tellOtherBuyers(context, enquiry, changed);
  if (action === 'dispute') await emit(context, bookingDisputed, changed);
  if (rule.to === 'Completed') await recordEarnings(context, changed);
  return changed;
}
