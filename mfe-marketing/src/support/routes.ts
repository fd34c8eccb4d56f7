import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.support,
    layout: 'public',
    access: 'public',
    title: 'Support',
    description:
      'Help with logging in, profiles, subscriptions and your data, and how to reach us.',
    duringOnboarding: true,
    page: './support-page',
    serverRendered: true,
    menus: [{ menu: 'footer', label: 'Support', order: 30 }],
  },
] satisfies RouteDeclaration[];
