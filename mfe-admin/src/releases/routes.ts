import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Rocket } from 'lucide-react';

export default [
  {
    path: paths.adminReleases,
    layout: 'admin',
    access: 'host',
    title: 'Releases',
    page: './releases-page',
    firstCalls: [{ call: 'GET /releases/status' }],
    menus: [{ menu: 'admin', label: 'Releases', icon: Rocket, order: 90 }],
  },
  {
    path: paths.adminAppHealth(':app'),
    layout: 'admin',
    access: 'host',
    title: 'Errors and Speed',
    page: './app-health-page',
    firstCalls: [
      { call: 'GET /releases/vitals', input: { app: ':app' } },
      { call: 'GET /releases/errors', input: { app: ':app' } },
    ],
  },
] satisfies RouteDeclaration[];
