import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.payLink(':key'),
    layout: 'minimal',
    access: 'public',
    duringOnboarding: true,
    title: 'Pay for a booking',
    page: './pay-link-page',
    firstCalls: [{ call: 'GET /cardPayments/getByLink', input: { key: ':key' } }],
  },
] satisfies RouteDeclaration[];
