import { startTestSite } from '../../testing';
import { aBrief, act, book, enquire, someTerms, threadOf } from '../bookings/testing/deals';
import { traders, VAT_REGISTERED } from './testing/trade';

const site = await startTestSite();

const register = (player, vatNumber) =>
  player.call('POST /invoices/saveDetails', { address: 'Leeds', vatNumber });
const agreedVat = async (buyer, guid) => (await threadOf(buyer, guid)).terms.vatPercent;

it("shows a registered player's VAT on their page, in a search, and in their own offer's mail", async () => {
  const { buyer, player } = await traders(site, { ...VAT_REGISTERED, lastName: 'Vatterby' });
  const { player: other } = await traders(site, { tenant: { vatNumber: 'n/a' } });
  const pageOf = ({ user }) => buyer.call('GET /talent/athlete', { handle: user.handle });
  expect([(await pageOf(player)).vatPercent, (await pageOf(other)).vatPercent]).toEqual([
    20,
    undefined,
  ]);
  expect((await buyer.call('GET /talent/search', { q: 'Vatterby' })).list).toMatchObject([
    { vatPercent: 20 },
  ]);

  await buyer.call(
    'POST /enquiries/send',
    aBrief(site, [player, other], { fee: '600', travel: '25' }),
  );
  const mailTo = async ({ user }) => (await site.mailTo(user.email))[0].text;
  expect(await mailTo(player)).toContain('VAT: 20%, making £750');
  expect(await mailTo(other)).not.toContain('VAT:');
});

it('adds no VAT that the buyer was not shown, and tells the player how to have it added', async () => {
  const { buyer, player } = await traders(site);
  const accepted = await enquire(site, buyer, player);
  const countered = await enquire(site, buyer, player, { time: '10:00' });
  await register(player, 'GB123456789');
  expect((await threadOf(player, accepted)).warning).toContain('counter-offer with the same terms');

  await act(player, accepted, 'accept');
  await act(player, countered, 'counter', { terms: someTerms(site, { time: '10:00' }) });
  await act(buyer, countered, 'accept');
  expect((await threadOf(buyer, accepted)).status).toBe('Booked');
  expect([await agreedVat(buyer, accepted), await agreedVat(buyer, countered)]).toEqual([
    undefined,
    20,
  ]);
});

it('drops the VAT of a player who deregisters before agreement, but not after', async () => {
  const { buyer, player } = await traders(site, VAT_REGISTERED);
  const booked = await book(site, buyer, player);
  const open = await enquire(site, buyer, player, { time: '10:00' });
  await register(player, '');

  await act(player, open, 'accept');
  await act(player, booked, 'proposeChange', { terms: someTerms(site, { fee: '500' }) });
  await act(buyer, booked, 'acceptChange');
  expect(await agreedVat(buyer, open)).toBeUndefined();
  expect((await threadOf(buyer, booked)).terms).toMatchObject({ feePence: 500_00, vatPercent: 20 });
});
