import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/athletes/:handle',
    layout: 'public',
    access: 'public',
    title: 'Athlete',
    page: './athlete-page',
  },
  { path: '/clubs/:guid', layout: 'public', access: 'public', title: 'Club', page: './club-page' },
] satisfies RouteDeclaration[];
