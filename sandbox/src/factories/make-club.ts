import type { Site } from '@touchline/api';
import { updateClub } from '@touchline/api/domains/clubs';
import { only } from '@touchline/api/kernel';
import type { factoryInputs } from '@touchline/shared/contracts/sandbox/factories';
import type * as z from 'zod';
import { subscribe } from '../demo/payments';
import { describeAccount, makeAccount } from './accounts';
import { callAs } from './call-as';
import { makePlayer } from './make-player';
import { setUpPayouts } from './set-up-payouts';

/** A verified club that has finished its setup, with a squad of listed players who agreed to its option. */
export async function makeClub(site: Site, input: z.output<typeof factoryInputs.club>) {
  const { isSetUp, option, players: squadSize, profile, payouts, ...owner } = input;
  const account = await makeAccount(site.context, 'Club', owner);
  const club = describeAccount(account);
  await updateClub(site.context.db, club.tenantId, { needsSetup: true });
  if (!isSetUp) return { ...club, players: [] };

  const call = await callAs(site, club);
  await call('POST /clubs/updateDetails', {
    name: club.name,
    sport: profile?.sport ?? 'rugby-league',
    town: profile?.town ?? 'Leeds',
    story: 'A fictional club.',
  });
  await updateClub(site.context.db, club.tenantId, { verifiedName: club.name });
  if (option === 1) await subscribe(site, account);
  else await call('POST /clubs/setPartnershipOption', { option });
  await call('POST /clubs/finishSetup', {});
  if (payouts) await setUpPayouts(site, club.tenantId);

  const players = [];
  while (players.length < squadSize) {
    const player = await makePlayer(site, { profile, payouts });
    await call('POST /clubs/invitePlayers', { players: [player] });
    const callAsPlayer = await callAs(site, player);
    const { invitations } = await callAsPlayer('GET /clubs/getMyClub', {});
    await callAsPlayer('POST /clubs/acceptInvitation', { id: only(invitations).id, option });
    players.push(player);
  }
  return { ...club, players };
}
