import { DAY } from '@touchline/shared/contracts';
import { startTestSite } from '../../../testing';
import { publish } from '../../talent/testing/publish';
import { book, enquire, inDays, sign } from '../testing/deals';

const site = await startTestSite();

test('a club sees who is booked and when, until it is over, and nothing of the deal', async () => {
  const [club, other, buyer] = [await site.club(), await site.club(), await site.company()];
  const player = await publish(site);
  await sign(site, club, player, 2);
  await book(site, buyer, player, { date: inDays(site, 20) });
  await book(site, buyer, player, { date: inDays(site, 10) });
  await enquire(site, buyer, player, { date: inDays(site, 30) });
  const comingFor = async (who) => (await who.call('GET /clubs/getComingBookings')).list;

  const [sooner, later, ...rest] = await comingFor(club);
  expect(Object.keys(sooner)).toEqual(['id', 'player', 'topic', 'startsAt', 'endsAt']);
  expect(sooner.player).toBe(`${player.user.firstName} ${player.user.lastName}`);
  expect([sooner.startsAt < later.startsAt, rest, await comingFor(other)]).toEqual([true, [], []]);
  site.clock.advance(11 * DAY);
  expect(await comingFor(club)).toEqual([later]);
});
