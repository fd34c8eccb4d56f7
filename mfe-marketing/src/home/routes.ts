import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.home,
    layout: 'public',
    access: 'public',
    title: 'Find and book athletes',
    description:
      'Find current and former athletes near you for appearances, social posts, golf days and more, with their rates up front.',
    whenSignedIn: paths.feed,
    page: './home-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /talent/search', input: { pageSize: 12 } }],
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
