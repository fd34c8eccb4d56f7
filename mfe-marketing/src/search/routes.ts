import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Search } from 'lucide-react';
import { ATHLETE_FILTERS, TEAM_FILTERS } from './filter-names';

const fromQuery = (names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, `?${name}`]));

export default [
  {
    path: paths.findTalent,
    layout: 'public',
    access: 'public',
    title: 'Find Talent',
    description:
      'Search current and former athletes by sport, place, topic and budget, and see what the job would cost.',
    page: './find-talent-page',
    serverRendered: true,
    firstCalls: [
      { call: 'GET /talent/search', input: fromQuery(ATHLETE_FILTERS), when: { kind: null } },
      { call: 'GET /talent/searchTeams', input: fromQuery(TEAM_FILTERS), when: { kind: 'teams' } },
      { call: 'GET /talent/options' },
    ],
    menus: [{ menu: 'main', label: 'Find Talent', icon: Search, order: 10 }],
  },
  {
    path: '/search',
    layout: 'public',
    access: 'public',
    title: 'Find Talent',
    redirectTo: paths.findTalent,
    menus: [
      {
        menu: 'actions',
        label: 'Search Players',
        signedInLabel: 'Search Talent',
        icon: Search,
        order: 10,
      },
    ],
  },
] satisfies RouteDeclaration[];
