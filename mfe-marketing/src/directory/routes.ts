import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [paths.talentInSport(':sport'), paths.talentInTown(':sport', ':town')].map(
  (path) => ({
    path,
    layout: 'public',
    access: 'public',
    title: 'Find Talent',
    page: './directory-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /talent/directory', input: { sport: ':sport', town: ':town' } }],
  }),
) satisfies RouteDeclaration[];
