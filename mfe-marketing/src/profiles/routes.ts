import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.athlete(':handle'),
    layout: 'public',
    access: 'public',
    title: 'Athlete',
    page: './athlete-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /talent/athlete', input: { handle: ':handle' } }],
  },
  {
    path: paths.club(':guid'),
    layout: 'public',
    access: 'public',
    title: 'Club',
    page: './club-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /talent/club', input: { guid: ':guid', page: '?page=1' } }],
  },
] satisfies RouteDeclaration[];
