import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Shirt } from 'lucide-react';

export default [
  {
    path: paths.squad,
    layout: 'authenticated',
    access: 'signed-in',
    tenantTypes: [TenantType.Club],
    title: 'Squad',
    page: './squad-page',
    firstCalls: [
      {
        call: 'GET /clubs/getSquad',
        input: { page: '?page=1', pageSize: '50', searchString: '?q', group: '?group' },
        when: { status: null },
      },
    ],
    menus: [
      { menu: 'main', label: 'Squad', icon: Shirt, order: 4 },
      { menu: 'account', section: 'Organisation', label: 'Squad', icon: Shirt, order: 14 },
      { menu: 'settings', label: 'Squad', icon: Shirt, order: 55 },
    ],
  },
  {
    path: paths.squadBookings,
    layout: 'authenticated',
    access: 'signed-in',
    tenantTypes: [TenantType.Club],
    title: 'Squad bookings',
    page: './squad-bookings-page',
    firstCalls: [
      { call: 'GET /clubs/getComingBookings', input: { page: '?page=1', pageSize: '50' } },
    ],
  },
  {
    path: paths.joinClub(':key'),
    layout: 'minimal',
    access: 'public',
    duringOnboarding: true,
    title: 'Join the squad',
    page: './join-club-page',
    firstCalls: [{ call: 'GET /clubs/getJoinOffer', input: { key: ':key' } }],
  },
  {
    path: paths.joinSquad(':key'),
    layout: 'minimal',
    access: 'public',
    duringOnboarding: true,
    title: 'Join the squad',
    page: './join-squad-page',
    firstCalls: [{ call: 'GET /clubs/getInvitation', input: { key: ':key' } }],
  },
] satisfies RouteDeclaration[];
