import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Handshake, Shield } from 'lucide-react';

const forClubs = { access: 'signed-in' as const, tenantTypes: [TenantType.Club] };

export default [
  {
    ...forClubs,
    path: paths.clubSetup,
    layout: 'minimal',
    duringOnboarding: true,
    title: 'Set up your club',
    page: './club-setup-page',
    firstCalls: [{ call: 'GET /clubs/getClub' }],
  },
  {
    ...forClubs,
    path: '/club-profile',
    layout: 'account',
    access: 'administrator',
    title: 'Club Profile',
    page: './club-profile-page',
    firstCalls: [{ call: 'GET /clubs/getClub' }],
    menus: [
      { menu: 'account', section: 'Organisation', label: 'Club Profile', icon: Shield, order: 12 },
    ],
  },
  {
    ...forClubs,
    path: paths.partnership,
    layout: 'account',
    title: 'Partnership',
    page: './partnership-page',
    firstCalls: [{ call: 'GET /clubs/getClub' }],
    menus: [
      {
        menu: 'account',
        section: 'Organisation',
        label: 'Partnership',
        icon: Handshake,
        order: 16,
      },
    ],
  },
] satisfies RouteDeclaration[];
