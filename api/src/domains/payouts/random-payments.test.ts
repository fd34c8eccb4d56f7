import { DAY, HOUR } from '@touchline/shared/contracts';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { enquiries, ledger } from '../bookings/tables';
import { act, book, inDays, sign, someTerms } from '../bookings/testing/deals';
import { invoices } from '../invoices/tables';
import { publish } from '../talent/testing/publish';
import { accountOf } from './accounts/describe-account';
import { resolveProblem } from './problems/resolve-problem';
import { cardMovements } from './tables';
import { atStripe, cardDeal, openProblems, startCardSite, withPayouts } from './testing/card-deals';

const SEED = Number(process.env.PAYMENTS_SEED ?? 3);
const STEPS = 150;
const FEE_PERCENT = 3;

const site = await startCardSite({ LOG_LEVEL: 'silent', SITE_FEE_PERCENT: String(FEE_PERCENT) });
const { db, controls } = site;
const [host, buyer, club] = [await site.host(), await site.company(), await site.club()];
const players = [
  await publish(site),
  await publish(site, { person: { tenant: { vatNumber: 'GB123456789' } } }),
];
for (const payee of [...players, club]) await withPayouts(site, payee);
await sign(site, club, players[0], 1);
await sign(site, club, players[1], 2);
/** Each player's VAT and club share, in thousandths. */
const RATES = [
  { vat: 0, share: 200 },
  { vat: 200, share: 75 },
];

const deals = [];
const checkoutUrls = [];
const pick = (list, number) => list.at(-1 - (number % Math.min(list.length, 3)));
const pounds = (pence) => (pence / 100).toFixed(2);

/** What buyers, players, hosts and banks do. Each is given a recent booking and a step's random numbers. */
const MOVES = {
  async book(_, { number, pence }) {
    const player = players[number % 2];
    // Or the booking would be paid directly.
    if (!(await accountOf(db, player.tenant.id)).isReady) return;
    const when = {
      date: inDays(site, 2 + (number % 9)),
      time: `${6 + (deals.length % 16)}:00`.padStart(5, '0'),
      hours: '1',
    };
    const guid = await book(site, buyer, player, { ...when, fee: pounds(pence), travel: '12.34' });
    deals.push({ ...cardDeal(site, { guid, buyer, player }), when });
  },
  async openCheckout(deal, { number }) {
    const reply = await deal.checkout({ returnTo: number % 2 ? 'thread' : 'link' });
    if (reply.data) checkoutUrls.push(reply.data.url);
    return reply;
  },
  async pay(deal, step) {
    if ((await MOVES.openCheckout(deal, step)).data) await site.open(checkoutUrls.at(-1), 'works');
  },
  async payOldCheckout(_, { number }) {
    if (checkoutUrls.length > 0)
      await site.open(pick(checkoutUrls, number), number % 5 ? 'works' : 'fails');
  },
  async change({ guid, player, when }, { pence }) {
    await act(player, guid, 'proposeChange', {
      terms: someTerms(site, { ...when, fee: pounds(pence) }),
    });
    return act(buyer, guid, 'acceptChange');
  },
  cancel: ({ guid, player }, { number }) =>
    act(number % 3 ? buyer : player, guid, 'cancel', { text: 'Rain' }),
  complete: ({ guid }) => act(buyer, guid, 'complete'),
  async disputeAndSettle(_, { pence }) {
    for (const { guid } of deals.slice(-6)) {
      if ((await act(buyer, guid, 'dispute', { text: 'Late' })).http !== 200) continue;
      return host.send('POST /disputes/settle', {
        guid,
        action: 'settleCompleted',
        text: 'Part',
        fee: pounds(pence % 50_00),
      });
    }
  },
  async chargeBack(_, { number }) {
    const charge = controls.records.charges
      .filter(({ status, disputed, refunded }) => status === 'succeeded' && !disputed && !refunded)
      .at(-1 - (number % 6));
    if (charge) await controls.openDispute(charge.id);
  },
  async decideChargeback(_, { number }) {
    const open = controls.records.disputes.find(({ status }) => status === 'needs_response');
    if (open) await controls.closeDispute(open.id, number % 2 ? 'won' : 'lost');
  },
  async bounceRefund() {
    const refund = controls.records.refunds.at(-1);
    if (refund?.status === 'succeeded') await controls.failRefund(refund.id);
  },
  restrict: (_, { number }) =>
    controls.setAccountState(
      [...players, club][number % 3].account,
      number % 4 ? 'verified' : 'restricted',
    ),
  deliverLate: () => controls.deliverLate(),
  wait: (_, { number }) => site.advance(number * HOUR),
};
const WEIGHTS = { book: 2, pay: 5, change: 2, wait: 4 };

const step = fc.record({
  move: fc.oneof(
    ...Object.keys(MOVES).map((name) => ({
      arbitrary: fc.constant(name),
      weight: WEIGHTS[name] ?? 1,
    })),
  ),
  number: fc.nat(59),
  pence: fc.integer({ min: 50_00, max: 999_99 }),
});

/** A rule that gives one of these faults about once in so many times. */
function sometimes(faults, onceIn) {
  const weights = [
    { arbitrary: fc.constant(undefined), weight: onceIn - 1 },
    { arbitrary: fc.constantFrom(...faults), weight: 1 },
  ];
  const rolls = fc.sample(fc.oneof(...weights), { seed: SEED, numRuns: 997, unbiased: true });
  let rolled = 0;
  return () => rolls[rolled++ % rolls.length];
}

/** Stripe works again, banks decide, and a host does what the screen suggests. */
async function calmDown() {
  controls.failCalls();
  controls.failWebhooks();
  for (const { account } of [...players, club]) await controls.setAccountState(account, 'verified');
  await site.advance(15 * DAY);
  for (let round = 0; round < 3; round++) {
    for (const { id, kind } of await openProblems(site)) {
      const remedy = { chargebackLost: 'recover', refundFailed: 'retry' }[kind];
      if (remedy) await resolveProblem(site.context, id, remedy).catch(() => undefined);
    }
    await site.advance(8 * DAY);
  }
}

const sum = (rows, of = ({ pence }) => pence) => rows.reduce((total, row) => total + of(row), 0);

/** The price is worked out here, and the money read from the stand-in, apart from the site's own sums. */
async function expectBalanced({ guid, player }) {
  const [{ id, owed }] = await db.select().from(enquiries).where(eq(enquiries.guid, guid));
  const rowsOf = (table) => db.select().from(table).where(eq(table.enquiryId, id));
  const [movements, entries, documents] = [
    await rowsOf(cardMovements),
    await rowsOf(ledger),
    await rowsOf(invoices),
  ];
  const ofKind = (kind, rows = movements) => sum(rows.filter((row) => row.kind === kind));

  const { vat, share } = RATES[players.indexOf(player)];
  const price = Math.round(((owed.feePence + owed.travelPence) * (1000 + vat)) / 1000);
  const { charged, refunded, chargedBack, sentTo } = atStripe(site, guid);
  const [toPlayer, toClub] = [sentTo(player), sentTo(club)];
  const fee = ofKind('siteFee') - ofKind('siteFeeReturned');
  const kept = charged - refunded - chargedBack;
  // Only a refund that bounced off a card which was then charged back has nowhere to go.
  const isStuck = (await openProblems(site)).some(
    ({ enquiryId, kind }) => enquiryId === id && kind === 'refundFailed',
  );
  const held = isStuck ? kept - price : 0;

  expect({ guid, in: charged }).toEqual({
    guid,
    in: refunded + chargedBack + toPlayer + toClub + fee + held,
  });
  expect(kept - held).toBeLessThanOrEqual(price);
  if (kept >= price) {
    expect([toClub, fee]).toEqual([
      Math.floor((owed.feePence * share) / 1000),
      Math.floor((owed.feePence * FEE_PERCENT) / 100),
    ]);
  }
  expect([
    ofKind('payment'),
    ofKind('refund') - ofKind('refundFailed'),
    ofKind('chargeback') - ofKind('chargebackWon'),
    ofKind('transfer') - ofKind('reversal'),
    ofKind('paidToPlayer', entries),
    ofKind('paidToClub', entries),
    sum(
      documents,
      (each) =>
        (each.kind === 'invoice' ? 1 : -1) * (each.feePence + each.travelPence + each.vatPence),
    ),
  ]).toEqual([charged, refunded, chargedBack, toPlayer + toClub, toPlayer, toClub, price]);
}

it('pays nothing twice and loses no penny, whatever people, banks, webhooks and Stripe do', async () => {
  const [readFault, writeFault] = [
    sometimes(['before'], 25),
    sometimes(['before', 'after', 'after-for-good'], 3),
  ];
  controls.failCalls((call) => (call.startsWith('GET') ? readFault() : writeFault()));
  controls.failWebhooks(sometimes(['repeated', 'late', 'lost'], 2));

  for (const { move, ...numbers } of fc.sample(step, {
    seed: SEED,
    numRuns: STEPS,
    unbiased: true,
  })) {
    const reply = await MOVES[deals.length > 0 ? move : 'book'](
      pick(deals, numbers.number),
      numbers,
    );
    expect(reply?.http).not.toBe(500);
    await site.standIn.catchUp();
  }
  await calmDown();
  for (const deal of deals) await expectBalanced(deal);
  expect(
    (await openProblems(site)).filter(({ kind }) => kind !== 'refundFailed' && kind !== 'heldLong'),
  ).toEqual([]);

  // A game in which money only ever went one way would prove little.
  const kinds = (await db.select().from(cardMovements)).map(({ kind }) => kind);
  expect([...new Set(kinds)]).toEqual(
    expect.arrayContaining([
      'payment',
      'refund',
      'refundFailed',
      'chargeback',
      'chargebackWon',
      'transfer',
      'reversal',
      'siteFee',
    ]),
  );
}, 180_000);
