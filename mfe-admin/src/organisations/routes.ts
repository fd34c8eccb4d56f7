import type { RouteDeclaration } from '@touchline/shared/router';
import { Building2 } from 'lucide-react';

const screen = { layout: 'admin', access: 'host' } as const;

export default [
  {
    ...screen,
    path: '/admin/organisations',
    title: 'Organisations',
    page: './organisations-page',
    menus: [{ menu: 'admin', label: 'Organisations', icon: Building2, order: 5 }],
  },
  {
    ...screen,
    path: '/admin/organisations/:id',
    title: 'Organisation',
    page: './organisation-page',
    firstCalls: [{ call: 'GET /tenants/getForHost', input: { id: ':id' } }],
  },
] satisfies RouteDeclaration[];
