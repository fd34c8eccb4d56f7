import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.newRequest,
    layout: 'public',
    access: 'public',
    title: 'Ask for Offers',
    description: 'Describe the job, and athletes come to you with their prices. It is free to ask.',
    page: './new-request-page',
    firstCalls: [{ call: 'GET /talent/options' }],
  },
] satisfies RouteDeclaration[];
