import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Binoculars } from 'lucide-react';

export default [
  {
    path: paths.opportunities,
    layout: 'authenticated',
    access: 'signed-in',
    tenantTypes: [TenantType.Individual],
    title: 'Opportunities',
    page: './opportunities-page',
    firstCalls: [{ call: 'GET /opportunities/list', input: { before: '?before' } }],
    menus: [{ menu: 'main', label: 'Opportunities', icon: Binoculars, order: 4 }],
  },
  {
    path: paths.opportunity(':guid'),
    layout: 'authenticated',
    access: 'signed-in',
    tenantTypes: [TenantType.Individual],
    title: 'Opportunity',
    page: './opportunity-page',
    firstCalls: [{ call: 'GET /opportunities/get', input: { guid: ':guid' } }],
  },
] satisfies RouteDeclaration[];
