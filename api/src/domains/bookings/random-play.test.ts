import { HOUR } from '@touchline/shared/contracts';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { ACTIONS, TRANSITIONS } from '@touchline/shared/contracts/bookings/transitions';
import fc from 'fast-check';
import { on } from '../../kernel';
import { publish } from '../talent/testing/publish';
import { startTestSite } from '../../testing';
import { bookingSettled } from './events';
import { briefs, enquiries, enquiryEvents, ledger } from './tables';
import { aBrief, inDays, sign, someTerms } from './testing/deals';

const site = await startTestSite({
  TRIAL_DAYS: '3650',
  COMMENT_LIMIT_PER_ACCOUNT: '100000',
  ENQUIRY_LIMIT_PER_ACCOUNT: '100000',
});
const { db } = site;

const settlements = [];
site.context.listeners.push(on(bookingSettled, (_, settled) => settlements.push(settled)));

const host = await site.host();
const club = await site.club();
const buyers = [await site.company(), await site.company()];
const players = [await publish(site), await publish(site), await publish(site)];
await sign(site, club, players[0], 1);
await sign(site, club, players[1], 2);

/** Written apart from the table that the server obeys, so that a slip in either shows. */
const FROM_OPEN = ['Countered', 'Booked', 'Declined', 'Withdrawn', 'Expired', 'Closed'];
const NEXT = {
  Sent: FROM_OPEN,
  Countered: FROM_OPEN,
  Booked: ['Cancelled', 'Completed', 'Disputed'],
  Disputed: ['Completed', 'Cancelled'],
};
const HOLDS_TIME = ['Booked', 'Disputed', 'Completed'];

// Few days and hours, so that clashes are common.
const terms = fc.record({
  days: fc.integer({ min: 1, max: 2 }),
  time: fc.constantFrom('18:00', '19:00', '20:00'),
  fee: fc.integer({ min: 1_00, max: 999_99 }).map((pence) => (pence / 100).toFixed(2)),
  travel: fc.constantFrom('', '12.34'),
  dueInDays: fc.constantFrom(undefined, undefined, 0, 5),
  usage: fc.constantFrom(undefined, { scope: 'none' }, { scope: 'paid', months: 3 }),
});
const send = fc.record({
  buyer: fc.constantFrom(...buyers.keys()),
  to: fc.subarray([...players.keys()], { minLength: 1 }),
  wanted: fc.integer({ min: 1, max: 2 }),
  terms,
});
const action = fc.record({
  action: fc.oneof(
    fc.constantFrom(...ACTIONS),
    fc.constantFrom('accept', 'counter', 'dispute', 'complete', 'cancel'),
  ),
  by: fc.constantFrom('buyer', 'player', 'player', 'host', 'club'),
  pick: fc.nat(100),
  behind: fc.constantFrom(0, 0, 0, 1),
  terms,
});
const wait = fc.record({ hours: fc.constantFrom(6, 30, 60) });
const move = fc.oneof(
  { arbitrary: send, weight: 3 },
  { arbitrary: action, weight: 12 },
  { arbitrary: wait, weight: 1 },
);

const typed = ({ days, dueInDays, ...rest }) =>
  someTerms(site, {
    date: inDays(site, days),
    deliverables:
      dueInDays === undefined ? undefined : [{ what: 'Post', dueDate: inDays(site, dueInDays) }],
    ...rest,
  });

async function play(step, rows) {
  if (step.hours) return site.advance(step.hours * HOUR);
  if (step.to) {
    const brief = aBrief(
      site,
      step.to.map((index) => players[index]),
      { ...typed(step.terms), wanted: step.wanted },
    );
    return buyers[step.buyer].send('POST /enquiries/send', brief);
  }
  const live = rows.filter(({ status }) => NEXT[status]);
  const apt = live.filter(({ status }) => TRANSITIONS[step.action].from.includes(status));
  const pool = [step.pick < 50 && apt, step.pick < 90 && live].find((some) => some.length) ?? rows;
  const row = pool[step.pick % pool.length];
  if (!row) return undefined;

  const input = {
    guid: row.guid,
    action: step.action,
    version: row.version - step.behind,
    terms: typed(step.terms),
    text: 'A reason',
  };
  if (step.by === 'host')
    return host.send('POST /disputes/settle', {
      ...input,
      action: step.pick % 2 ? 'settleCompleted' : 'settleCancelled',
      fee: step.pick % 3 ? step.terms.fee : undefined,
    });
  const person =
    [...buyers, ...players].find(({ tenant }) => tenant.id === row[`${step.by}Id`]) ?? club;
  return person.send('POST /enquiries/act', input);
}

function expectLegalStep(before, after) {
  const changed = after.filter((row, index) => row.status !== (before[index]?.status ?? 'Sent'));
  for (const row of changed) expect(NEXT[before[after.indexOf(row)].status]).toContain(row.status);

  const held = after.filter(({ status }) => HOLDS_TIME.includes(status));
  const overlaps = (a, b) =>
    a !== b && a.playerId === b.playerId && a.startsAt < b.endsAt && b.startsAt < a.endsAt;
  expect(held.filter((a) => held.some((b) => overlaps(a, b)))).toEqual([]);
}

async function expectSoundRecords(rows) {
  const entries = await db.select().from(ledger);
  const events = await db.select().from(enquiryEvents).orderBy(enquiryEvents.id);

  for (const { id, status, feePence, deliverables } of rows) {
    const thread = events.filter(({ enquiryId }) => enquiryId === id);
    const last = thread.at(-1);
    const settled = settlements.filter(({ booking }) => booking.id === id);
    expect(settled).toHaveLength(['Completed', 'Cancelled'].includes(status) ? 1 : 0);
    const owed = settled[0]?.owed.feePence ?? 0;

    // Every booking here is made at short notice.
    if (last.kind === 'cancel')
      expect(owed).toBe(last.by === 'buyer' ? Math.floor(feePence / 2) : 0);
    if (last.kind === 'complete') expect(owed).toBe(feePence);
    expect(owed).toBeLessThanOrEqual(feePence);
    if (last.kind === 'complete' && last.by === 'site' && deliverables)
      expect(inLondon(last.createdAt).date > deliverables[0].dueDate).toBe(true);

    const shares = entries.filter(({ enquiryId, kind }) => enquiryId === id && kind !== 'travel');
    expect(shares.reduce((sum, { pence }) => sum + pence, 0)).toBe(owed);

    for (const accepted of thread.filter(({ kind }) => kind.startsWith('accept'))) {
      expect(thread.findLast((event) => event.terms && event.id < accepted.id).by).not.toBe(
        accepted.by,
      );
    }
  }
  for (const { id, wanted } of await db.select().from(briefs)) {
    expect(
      rows.filter(({ briefId, status }) => briefId === id && HOLDS_TIME.includes(status)).length,
    ).toBeLessThanOrEqual(wanted);
  }
}

it('reaches no illegal state, books nobody twice and loses no penny, whatever anyone does', async () => {
  let rows = [];
  for (const step of fc.sample(move, { seed: 6, numRuns: 500 })) {
    expect((await play(step, rows))?.http ?? 200).toBeLessThan(500);
    const after = await db.select().from(enquiries).orderBy(enquiries.id);
    expectLegalStep(rows, after);
    rows = after;
  }
  await expectSoundRecords(rows);

  // A game in which nothing was ever booked would prove nothing.
  expect(rows.map(({ status }) => status)).toEqual(
    expect.arrayContaining(['Completed', 'Cancelled', 'Closed', 'Expired']),
  );
  expect(settlements.some(({ action, owed }) => action === 'cancel' && owed.feePence > 0)).toBe(
    true,
  );
}, 120_000);
