import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

const directory = (path: string, input: Record<string, string>): RouteDeclaration => ({
  path,
  layout: 'public',
  access: 'public',
  title: 'Find Talent',
  page: './directory-page',
  serverRendered: true,
  firstCalls: [{ call: 'GET /talent/directory', input }],
});

export default [
  directory(paths.talentInSport(':sport'), { sport: ':sport' }),
  directory(paths.talentInTown(':sport', ':town'), { sport: ':sport', town: ':town' }),
];
