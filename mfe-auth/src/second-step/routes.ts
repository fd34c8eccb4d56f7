import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/two-step',
    layout: 'minimal',
    access: 'guest',
    title: 'Two-step Sign-in',
    page: './second-step-page',
  },
] satisfies RouteDeclaration[];
