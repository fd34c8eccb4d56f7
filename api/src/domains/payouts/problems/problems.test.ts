import { DAY, HOUR, MINUTE } from '@touchline/shared/contracts';
import { enquiries } from '../../bookings/tables';
import { cardMovements, reconciliations } from '../tables';
import { aCardBooking, openProblems, resetCardSite, startCardSite } from '../testing/card-deals';
import { resolveProblem } from './resolve-problem';

const site = await startCardSite({ LOG_LEVEL: 'silent' });
const { controls, stripe } = site;
const host = await site.host();
await resetCardSite(site);

async function aPaidBooking(options) {
  const deal = await aCardBooking(site, options);
  await deal.pay();
  const sent = () => [deal.player, deal.club].map(deal.atStripe().sentTo);
  return { ...deal, sent, charge: deal.atStripe().charges[0].id };
}

const kinds = async () => (await openProblems(site)).map(({ kind }) => kind);
const resolve = async (remedy) =>
  resolveProblem(site.context, (await openProblems(site))[0].id, remedy);

describe('when Stripe fails', () => {
  it.each(['before', 'after', 'after-for-good'])(
    'transfers once after a fault %s it acts',
    async (fault) => {
      const deal = await aPaidBooking();
      controls.failNext('POST /v1/transfers', fault);
      await deal.complete();
      await site.advance(2 * DAY);
      expect(deal.atStripe().transfers.map(({ amount }) => amount)).toEqual([505_00, 120_00]);
      expect(await kinds()).toEqual([]);
    },
  );

  it('refunds once when ten checks run together', async () => {
    const deal = await aPaidBooking({ days: 3 });
    const { payKey: key } = await deal.payment();
    await deal.cancel();
    await Promise.all(
      Array.from({ length: 10 }, () => site.visitor().send('POST /cardPayments/confirm', { key })),
    );
    await site.advance(2 * MINUTE);
    expect(deal.atStripe()).toMatchObject({
      refunds: [{ amount: 325_00 }],
      transfers: [{ amount: 240_00 }, { amount: 60_00 }],
    });
  });

  it('tells hosts of a transfer that has had no answer for an hour', async () => {
    const deal = await aPaidBooking();
    controls.failCalls((call) => (call === 'POST /v1/transfers' ? 'before' : undefined));
    await deal.complete();
    expect(await kinds()).toEqual([]);
    await site.advance(HOUR);
    expect(await kinds()).toEqual(['transferFailed']);

    controls.failCalls();
    await resolve('retry');
    expect([deal.sent(), await kinds()]).toEqual([[505_00, 120_00], []]);
  });

  it("pays the club while the player's account is restricted, and the player afterwards", async () => {
    const deal = await aPaidBooking();
    await controls.setAccountState(deal.player.account, 'restricted');
    await deal.complete();
    await site.advance(DAY);
    expect([deal.sent(), await kinds()]).toEqual([[0, 120_00], ['transferFailed']]);
    const { reference } = await deal.buyer.call('GET /enquiries/get', { guid: deal.guid });
    expect(
      (await site.subjectsOf(host)).filter((subject) => subject.includes(reference)),
    ).toHaveLength(1);

    await controls.setAccountState(deal.player.account, 'verified');
    await site.advance(MINUTE);
    expect([deal.sent(), await kinds()]).toEqual([[505_00, 120_00], []]);
  });

  it.each([
    ['retry', 625_00],
    ['refundedByHand', 0],
  ])(
    'leaves a refund that the bank sent back to a host, who chooses %s',
    async (remedy, refunded) => {
      const deal = await aPaidBooking();
      await deal.cancel();
      await site.advance(MINUTE);
      await controls.failRefund(deal.atStripe().refunds[0].id);
      await site.advance(DAY);
      expect(await deal.payment()).toMatchObject({ state: 'refunding' });

      const [{ id }] = await openProblems(site);
      await resolve(remedy);
      await expect(resolveProblem(site.context, id, remedy)).rejects.toThrow('dealt with already');
      expect(deal.atStripe().refunded).toBe(refunded);
      expect([(await deal.payment()).state, await kinds()]).toEqual(['nothingOwed', []]);
    },
  );
});

describe('a chargeback', () => {
  it('stops the payout until it is won, even when its webhook is lost', async () => {
    const deal = await aPaidBooking();
    await site.advance(11 * DAY);
    controls.failWebhooks(() => 'lost');
    const dispute = await controls.openDispute(deal.charge);
    await site.advance(3 * DAY);
    expect([deal.sent(), await kinds()]).toEqual([[0, 0], ['chargeback']]);

    await controls.closeDispute(dispute.id, 'won');
    await site.advance(7 * HOUR);
    expect([deal.sent(), await kinds()]).toEqual([[505_00, 120_00], []]);
  });

  it('that is lost before the booking leaves it unpaid, and both sides are asked or told', async () => {
    const deal = await aPaidBooking();
    await controls.closeDispute((await controls.openDispute(deal.charge)).id, 'lost');
    await site.advance(MINUTE);
    await site.advance(3 * DAY);
    expect((await site.subjectsOf(deal.player))[0]).toMatch(/has not paid £625/);

    await deal.pay();
    await deal.complete();
    expect(deal.sent()).toEqual([505_00, 120_00]);
  });

  it('that is lost after the payout is taken back only if a host says so, and as far as Stripe can', async () => {
    const deal = await aPaidBooking();
    await deal.complete();
    await controls.closeDispute((await controls.openDispute(deal.charge)).id, 'lost');
    await site.advance(DAY);
    expect([deal.sent(), await kinds()]).toEqual([[505_00, 120_00], ['chargebackLost']]);

    await controls.payOut(deal.club.account);
    await resolve('recover');
    expect([deal.sent(), await kinds()]).toEqual([[0, 120_00], ['reversalFailed']]);
    expect(
      (await deal.player.call('GET /earnings/statement', { month: '2026-02' })).lines[0]
        .outstandingPence,
    ).toBeGreaterThan(0);

    await resolve('dismiss');
    await site.advance(DAY);
    expect(await kinds()).toEqual([]);
  });
});

describe('the daily reconciliation', () => {
  it('finds a reversal made at Stripe, and does not undo it until a host has looked', async () => {
    const deal = await aPaidBooking();
    await deal.complete();
    controls.failWebhooks(() => 'lost');
    await stripe.transfers.createReversal(deal.atStripe().transfers[0].id, { amount: 100_00 });
    await site.advance(DAY);
    await site.advance(DAY);
    expect([deal.sent(), await kinds()]).toEqual([[405_00, 120_00], ['difference']]);
    expect((await site.db.select().from(reconciliations)).at(-1)).toMatchObject({ differences: 1 });

    await resolve('dismiss');
    await site.advance(DAY);
    expect([deal.sent(), await kinds()]).toEqual([[505_00, 120_00], []]);
  });

  it('pays out a booking that the previous release completed', async () => {
    const deal = await aPaidBooking();
    await site.db.update(enquiries).set({ status: 'Completed', dueAt: null, remindAt: null });
    await site.advance(DAY);
    await site.advance(MINUTE);
    expect(deal.sent()).toEqual([505_00, 120_00]);
  });

  it('finds a record that Stripe does not have', async () => {
    await aPaidBooking();
    const [{ enquiryId, chargeId, createdAt }] = await site.db.select().from(cardMovements);
    await site.db.insert(cardMovements).values({
      enquiryId,
      chargeId,
      createdAt,
      kind: 'transfer',
      pence: 1_00,
      stripeId: 'tr_none',
    });
    await site.advance(DAY);
    expect(await openProblems(site)).toMatchObject([
      { kind: 'difference', enquiryId, detail: expect.stringContaining('tr_none') },
    ]);
  });

  it('finds a transfer of no booking, and that the balance no longer covers what is held', async () => {
    const deal = await aPaidBooking({ days: 25 });
    await site.advance(8 * DAY);
    await stripe.transfers.create({
      amount: 50_00,
      currency: 'gbp',
      destination: deal.club.account,
    });
    await site.advance(DAY);
    expect((await openProblems(site)).map(({ detail }) => detail)).toEqual([
      expect.stringContaining('for £50, which belongs to no booking'),
      expect.stringContaining('£625 is held for bookings, but the balance at Stripe is £575'),
    ]);
  });
});
