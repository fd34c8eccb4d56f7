import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Shield } from 'lucide-react';

export default [
  {
    path: paths.myClub,
    layout: 'account',
    access: 'administrator',
    tenantTypes: [TenantType.Individual],
    title: 'My Club',
    page: './my-club-page',
    firstCalls: [{ call: 'GET /clubs/getMyClub' }],
    menus: [
      { menu: 'account', section: 'Organisation', label: 'My Club', icon: Shield, order: 25 },
    ],
  },
] satisfies RouteDeclaration[];
