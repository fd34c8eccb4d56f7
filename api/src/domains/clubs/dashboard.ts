import { TenantType, UserRole } from '@touchline/shared/contracts';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import type { DashboardTask } from '@touchline/shared/contracts/dashboard/calls';
import * as paths from '@touchline/shared/contracts/paths';
import type { Caller, Context } from '../../kernel';
import type { DashboardPart } from '../identity';
import { getClub } from './club-account';
import { countSquad } from './list-squad';
import { myClub } from './player-routes';

async function forPlayer(context: Context, caller: Caller): Promise<DashboardPart> {
  const { link, invitations } = await myClub(context, caller);
  const answer = { path: paths.myClub, action: 'See the terms' };
  const tasks: DashboardTask[] = invitations.map(({ id, club }) => ({
    ...answer,
    id: `squad-invitation-${id}`,
    title: `${club.name} invited you to its squad`,
    description: `It asks for ${formatShare(club.option)} of your booking fees.`,
    order: 15,
  }));

  if (link?.status === 'Joined' && link.club.option < link.option) {
    tasks.push({
      ...answer,
      id: 'higher-share',
      title: `${link.club.name} asks for a higher share`,
      description: `It stays at ${formatShare(link.option)} unless you agree to ${formatShare(link.club.option)}.`,
      order: 25,
    });
  }
  if (!link && tasks.length === 0) {
    tasks.push({
      id: 'name-club',
      title: 'Name your club',
      description: `It can earn ${formatShare(3)} of the bookings that you complete.`,
      path: answer.path,
      action: 'Find your club',
      order: 75,
    });
  }
  return { tasks };
}

async function forClub(context: Context, { tenant, role }: Caller): Promise<DashboardPart> {
  const { all, joined, invited, named } = await countSquad(context, tenant.id);
  const path = paths.squad;
  const tasks: DashboardTask[] = [];
  if (all === 0) {
    const { partnershipOption } = await getClub(context.db, tenant.id);
    tasks.push({
      id: 'invite-players',
      title: 'Invite your players',
      description: `You earn ${formatShare(partnershipOption)} of each booking that they complete.`,
      action: 'Invite players',
      path,
      order: 30,
    });
  }
  if (named > 0) {
    tasks.push({
      id: 'confirm-players',
      title: `${named} ${named === 1 ? 'player has' : 'players have'} named your club`,
      description: 'Confirm those who are yours, to show them in your squad.',
      action: 'Review',
      path: `${path}?status=Named`,
      order: 25,
    });
  }
  const figure = { format: 'count', path } as const;
  return {
    tasks: role === UserRole.Administrator ? tasks : [],
    figures: [
      { ...figure, id: 'squad', label: 'Players in your squad', value: joined, order: 10 },
      { ...figure, id: 'squad-invited', label: 'Players invited', value: invited, order: 15 },
    ],
  };
}

export function clubsDashboard(context: Context, caller: Caller) {
  const type = caller.tenant.tenantAccountType;
  if (type === TenantType.Club) return forClub(context, caller);
  const isPlayer = type === TenantType.Individual && caller.role === UserRole.Administrator;
  return isPlayer ? forPlayer(context, caller) : {};
}
