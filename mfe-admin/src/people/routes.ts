import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Users } from 'lucide-react';

const screen = { layout: 'admin', access: 'host' } as const;

export default [
  {
    ...screen,
    path: '/admin/people',
    title: 'People',
    page: './people-page',
    menus: [{ menu: 'admin', label: 'People', icon: Users, order: 6 }],
  },
  {
    ...screen,
    path: paths.adminPerson(':id'),
    title: 'Person',
    page: './person-page',
    firstCalls: [{ call: 'GET /people/get', input: { id: ':id' } }],
  },
] satisfies RouteDeclaration[];
