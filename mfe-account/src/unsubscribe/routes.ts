import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/unsubscribe/:key',
    layout: 'minimal',
    access: 'public',
    title: 'Unsubscribe',
    duringOnboarding: true,
    page: './unsubscribe-page',
  },
] satisfies RouteDeclaration[];
