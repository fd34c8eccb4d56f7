import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/onboarding',
    layout: 'bare',
    access: 'signed-in',
    title: 'Getting Started',
    duringOnboarding: true,
    page: './wizard-page',
  },
] satisfies RouteDeclaration[];
