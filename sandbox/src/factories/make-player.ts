import type { Site } from '@touchline/api';
import { choose, loadOptions } from '@touchline/api/domains/catalogue';
import type { FactoryInput } from '@touchline/shared/contracts/sandbox/factories';
import { describeAccount, makeAccount } from './accounts';
import { callAs } from './call-as';
import { setUpPayouts } from './set-up-payouts';

export async function makePlayer(
  site: Site,
  { profile, payouts, ...person }: FactoryInput<'player'> = {},
) {
  const player = describeAccount(await makeAccount(site.context, 'Individual', person));
  if (payouts) await setUpPayouts(site, player.tenantId);
  if (profile === null) return player;

  const { topics } = await loadOptions(site.context.db);
  const call = await callAs(site, player);
  await call('POST /talent/saveProfile', {
    sport: 'rugby-league',
    career: 'former',
    town: 'Leeds',
    travelMiles: 50,
    rates: [{ topicId: choose('topic', topics, 'appearances').id, hourly: 200 }],
    ...profile,
  });
  return player;
}
