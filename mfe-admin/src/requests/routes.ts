import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.adminRequests,
    layout: 'admin',
    access: 'host',
    title: 'Requests',
    page: './requests-page',
    firstCalls: [
      { call: 'GET /hostRequests/list', input: { view: '?view=unanswered', before: '?before' } },
      { call: 'GET /hostRequests/waiting' },
    ],
  },
] satisfies RouteDeclaration[];
