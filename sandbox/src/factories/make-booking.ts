import type { Site } from '@touchline/api';
import { sendBrief, takeAction } from '@touchline/api/domains/bookings';
import { enquiries } from '@touchline/api/domains/bookings/tables';
import { findAthlete } from '@touchline/api/domains/talent';
import { only, Refusal, validate } from '@touchline/api/kernel';
import { enquiryForm } from '@touchline/shared/contracts/bookings/enquiry-form';
import { addDays, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import {
  TRANSITIONS,
  type Action,
  type Actor,
  type Status,
} from '@touchline/shared/contracts/bookings/transitions';
import * as paths from '@touchline/shared/contracts/paths';
import type { factoryInputs } from '@touchline/shared/contracts/sandbox/factories';
import { eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { onDay } from '../demo/on-day';
import { describeAccount, findAccount, makeAccount } from './accounts';
import { makePlayer } from './make-player';
import { payByCard } from './pay-by-card';

/** The steps that lead to each state, once the brief has been sent. */
// prettier-ignore
const STEPS: Record<Status, [Actor, Action][]> = {
  Sent:      [],
  Countered: [['player', 'counter']],
  Declined:  [['player', 'decline']],
  Withdrawn: [['buyer', 'withdraw']],
  Expired:   [['site', 'expire']],
  Closed:    [['site', 'close']],
  Booked:    [['player', 'accept']],
  Cancelled: [['player', 'accept'], ['buyer', 'cancel']],
  Completed: [['player', 'accept'], ['buyer', 'complete']],
  Disputed:  [['player', 'accept'], ['buyer', 'dispute']],
};
const DAYS_OF_NOTICE = 14;

const followsEvent = (action: Action) => TRANSITIONS[action].when?.startsWith('after');

/** An enquiry in any state. Its steps are taken on the days that they need, so the clock stays put. */
export async function makeBooking(site: Site, input: z.output<typeof factoryInputs.booking>) {
  const { context } = site;
  const { db, clock } = context;
  const { status, fee, travel, card } = input;
  const { email } = input.player ?? (await makePlayer(site, { payouts: Boolean(card) }));
  const player = await findAccount(context, email);
  const business = await (input.business
    ? findAccount(context, input.business.email)
    : makeAccount(context, 'Company'));
  const athlete = await findAthlete(context, player.user.handle ?? '');
  if (!athlete?.isPublic) throw new Refusal('invalid', `${player.user.email} is not listed.`);

  // Each of a player's enquiries gets a day of its own.
  const earlier = await db.$count(enquiries, eq(enquiries.playerId, player.tenant.id));
  const isPast = STEPS[status].some(([, action]) => followsEvent(action));
  const day = input.inDays ?? (isPast ? -2 - earlier : DAYS_OF_NOTICE + earlier);
  const before = onDay(context, day > 0 ? 0 : day - DAYS_OF_NOTICE);
  const after = onDay(context, Math.min(day + 1, 0));

  const form = validate(enquiryForm, {
    key: randomUUID(),
    players: [athlete.handle],
    topicId: athlete.topicIds[0],
    brief: 'Please join us for a fictional event.',
    date: addDays(inLondon(clock.now()).date, day),
    time: '11:00',
    hours: 2,
    place: 'Leeds',
    fee,
    travel,
  });
  const made = await db.transaction(async () => {
    const guid = only(await sendBrief(before, business, form));
    let enquiry = only(await db.select().from(enquiries).where(eq(enquiries.guid, guid)));
    for (const [by, action] of STEPS[status]) {
      enquiry = await takeAction(followsEvent(action) ? after : before, enquiry, {
        action,
        by,
        version: enquiry.version,
        terms: action === 'counter' ? { ...form, fee: form.fee + 100_00 } : undefined,
        text: TRANSITIONS[action].needsReason && 'A fictional reason.',
      });
    }
    if (card && !enquiry.isPaidByCard) {
      throw new Refusal(
        'invalid',
        'A card booking must be agreed, with a player who has set up payouts.',
      );
    }
    return enquiry;
  });
  if (card === 'paid') await payByCard({ ...site, context: onDay(context, 0) }, made);

  return {
    guid: made.guid,
    path: paths.enquiry(made.guid),
    date: form.date,
    player: describeAccount(player),
    business: describeAccount(business),
  };
}
