import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Building2, CirclePlus, Plug } from 'lucide-react';

const inAccount = { layout: 'account', access: 'signed-in' } as const;
const inSection = { menu: 'account', section: 'Organisation' } as const;

export default [
  {
    ...inAccount,
    path: paths.organisation,
    title: 'Organisation Details',
    page: './organisation-page',
    firstCalls: [{ call: 'GET /tenants/get' }],
    menus: [{ ...inSection, label: 'Organisation Details', icon: Building2, order: 10 }],
  },
  {
    ...inAccount,
    path: '/account/organisation/integration',
    title: 'Integration',
    page: './integration-page',
    firstCalls: [{ call: 'GET /tenants/get' }],
    menus: [{ ...inSection, label: 'Integration', icon: Plug, order: 30 }],
  },
  {
    ...inAccount,
    path: '/account/organisation/new',
    title: 'New Organisation',
    page: './new-organisation-page',
    menus: [{ menu: 'settings', label: 'New Organisation', icon: CirclePlus, order: 70 }],
  },
] satisfies RouteDeclaration[];
