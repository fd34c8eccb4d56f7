import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.quote(':guid'),
    layout: 'bare',
    access: 'signed-in',
    title: 'Quote',
    page: './quote-page',
    firstCalls: [{ call: 'GET /quotes/get', input: { guid: ':guid' } }],
  },
  {
    path: paths.sharedQuote(':key'),
    layout: 'minimal',
    access: 'public',
    title: 'Quote',
    page: './shared-quote-page',
    firstCalls: [{ call: 'GET /quotes/shared', input: { key: ':key' } }],
    duringOnboarding: true,
  },
] satisfies RouteDeclaration[];
