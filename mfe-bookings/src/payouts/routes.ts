import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Landmark } from 'lucide-react';

export default [
  {
    path: paths.payouts,
    layout: 'account',
    access: 'signed-in',
    tenantTypes: [TenantType.Individual, TenantType.Club],
    title: 'Payouts',
    page: './payouts-page',
    firstCalls: [
      { call: 'GET /payoutAccount/get' },
      { call: 'GET /payoutAccount/money', input: { page: '?page=1' } },
    ],
    menus: [
      { menu: 'account', section: 'Organisation', label: 'Payouts', icon: Landmark, order: 22 },
    ],
  },
] satisfies RouteDeclaration[];
