import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/invitation/:key',
    layout: 'public',
    access: 'public',
    title: 'Invitation',
    page: './invitation-page',
    duringOnboarding: true,
  },
] satisfies RouteDeclaration[];
