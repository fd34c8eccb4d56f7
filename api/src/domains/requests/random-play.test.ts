import { HOUR } from '@touchline/shared/contracts';
import fc from 'fast-check';
import { startTestSite } from '../../testing';
import { briefs, enquiries } from '../bookings/tables';
import { inDays, sign, someTerms } from '../bookings/testing/deals';
import { publish } from '../talent/testing/publish';
import { requests } from './tables';
import { aRequest, toClub, toPlayers, tryOffer } from './testing/asks';

const site = await startTestSite({
  TRIAL_DAYS: '3650',
  REQUEST_DAYS: '3',
  ...Object.fromEntries(
    ['COMMENT', 'ENQUIRY', 'REQUEST'].map((name) => [`${name}_LIMIT_PER_ACCOUNT`, '100000']),
  ),
});
const { db } = site;

const [host, club, buyer] = [await site.host(), await site.club(), await site.company()];
const players = [await publish(site), await publish(site), await publish(site)];
const farAway = await publish(site, { town: 'Plymouth' });
for (const player of [players[0], farAway]) await sign(site, club, player, 2);

/** Each audience, and who is in it. */
const AUDIENCES = {
  open: [{}, players],
  players: [toPlayers(players[1], farAway), [players[1], farAway]],
  club: [toClub(club), [players[0], farAway]],
};
const WAITING = ['Sent', 'Countered'];
const AGREED = ['Booked', 'Disputed', 'Completed'];

const kinds = Object.entries({
  ...{ ask: 4, offer: 14, accept: 5, counter: 2, decline: 1, withdraw: 1, cancel: 1 },
  ...{ close: 1, remove: 1, wait: 1 },
});
const move = fc.record({
  kind: fc.oneof(...kinds.map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }))),
  audience: fc.constantFrom('open', ...Object.keys(AUDIENCES)),
  wanted: fc.integer({ min: 1, max: 2 }),
  player: fc.constantFrom(...players, farAway),
  days: fc.integer({ min: 3, max: 8 }),
  pick: fc.nat(100),
});

const choose = (rows, isLive, pick) => {
  const pool = pick < 85 && rows.some(isLive) ? rows.filter(isLive) : rows;
  return pool[pick % pool.length];
};

async function play({ kind, audience, wanted, player, days, pick }, state) {
  if (kind === 'wait') return site.advance(40 * HOUR);
  if (kind === 'ask') {
    return buyer.send('POST /requests/send', aRequest(site, { ...AUDIENCES[audience][0], wanted }));
  }
  const { guid } = choose(state.requests, ({ status }) => status === 'Open', pick) ?? {};
  const terms = { date: inDays(site, days), fee: String(100 + pick) };
  if (kind === 'offer') return tryOffer(site, player, guid, terms);
  if (kind === 'close') return buyer.send('POST /requests/close', { guid });
  if (kind === 'remove') return host.send('POST /hostRequests/remove', { guid });

  const from = kind === 'cancel' ? AGREED : WAITING;
  const offer = choose(state.offers, ({ status }) => from.includes(status), pick) ?? {};
  const isPlayers = kind === 'decline' || (kind !== 'withdraw' && offer.turn === 'player');
  const offerer = [...players, farAway].find(({ tenant }) => tenant.id === offer.playerId);
  return ((isPlayers && offerer) || buyer).send('POST /enquiries/act', {
    ...{ guid: offer.guid, version: offer.version, action: kind, text: 'A reason' },
    terms: someTerms(site, terms),
  });
}

const readState = async () => ({
  requests: await db.select().from(requests).orderBy(requests.id),
  offers: await db.select().from(enquiries).orderBy(enquiries.id),
  briefs: await db.select().from(briefs),
});

function expectSound(before, after) {
  for (const [index, { briefId, status, audience, hasOffer }] of after.requests.entries()) {
    const on = ({ offers }) => offers.filter((offer) => offer.briefId === briefId);
    const having = (statuses) => on(after).filter((offer) => statuses.includes(offer.status));
    const { wanted } = after.briefs.find(({ id }) => id === briefId);
    const was = before.requests[index]?.status ?? 'Open';

    if (was !== 'Open') {
      expect([was, 'Removed']).toContain(status);
      expect(on(after)).toHaveLength(on(before).length);
    }
    expect(having(AGREED).length).toBeLessThanOrEqual(status === 'Open' ? wanted - 1 : wanted);
    if (!['Open', 'Expired'].includes(status)) expect(having(WAITING)).toEqual([]);
    expect(hasOffer).toBe(on(after).length > 0);

    const offerers = having([...WAITING, ...AGREED]).map(({ playerId }) => playerId);
    expect(new Set(offerers).size).toBe(offerers.length);
    const asked = AUDIENCES[audience][1].map(({ tenant }) => tenant.id);
    expect(asked).toEqual(expect.arrayContaining(offerers));
  }
}

it('never overfills a request, reopens one, or takes an offer that it should not', async () => {
  let state = await readState();
  for (const step of fc.sample(move, { seed: 18, numRuns: 250 })) {
    expect((await play(step, state))?.http ?? 200).toBeLessThan(500);
    const after = await readState();
    expectSound(state, after);
    state = after;
  }

  // A game that missed one of the endings would prove nothing about it.
  expect(state.requests.map(({ status }) => status)).toEqual(
    expect.arrayContaining(['Filled', 'Closed', 'Expired', 'Removed']),
  );
}, 120_000);
