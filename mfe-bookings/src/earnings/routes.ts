import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { PoundSterling } from 'lucide-react';

export default [
  {
    path: paths.earnings,
    layout: 'authenticated',
    access: 'signed-in',
    tenantTypes: [TenantType.Individual, TenantType.Club],
    title: 'Earnings',
    page: './earnings-page',
    firstCalls: [{ call: 'GET /earnings/statement', input: { month: '?month' } }],
    menus: [{ menu: 'main', label: 'Earnings', icon: PoundSterling, order: 6 }],
  },
  {
    path: '/earnings/statement',
    layout: 'bare',
    access: 'signed-in',
    tenantTypes: [TenantType.Individual, TenantType.Club],
    title: 'Statement',
    page: './statement-page',
    firstCalls: [{ call: 'GET /earnings/statement', input: { month: '?month' } }],
  },
] satisfies RouteDeclaration[];
