import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/',
    layout: 'public',
    access: 'public',
    title: 'Find and book athletes',
    description:
      'Find current and former athletes near you for appearances, social posts, golf days and more, with their rates up front.',
    whenSignedIn: '/feed',
    page: './home-page',
  },
  {
    path: '*',
    layout: 'public',
    access: 'public',
    title: 'Page not found',
    description: 'There is no page at this address.',
    page: './not-found-page',
  },
] satisfies RouteDeclaration[];
