import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.unsubscribe(':key'),
    layout: 'minimal',
    access: 'public',
    title: 'Unsubscribe',
    duringOnboarding: true,
    page: './unsubscribe-page',
    firstCalls: [{ call: 'GET /mail/subscription', input: { key: ':key' } }],
  },
] satisfies RouteDeclaration[];
