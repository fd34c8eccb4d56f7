import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.enquiry(':guid'),
    layout: 'authenticated',
    access: 'signed-in',
    title: 'Enquiry',
    page: './thread-page',
    firstCalls: [{ call: 'GET /enquiries/get', input: { guid: ':guid' } }],
  },
] satisfies RouteDeclaration[];
