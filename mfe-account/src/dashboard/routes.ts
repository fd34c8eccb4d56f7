import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { LayoutDashboard } from 'lucide-react';

export default [
  {
    path: paths.dashboard,
    layout: 'authenticated',
    access: 'signed-in',
    title: 'Dashboard',
    page: './dashboard-page',
    firstCalls: [{ call: 'GET /users/getDashboardInformation', input: { refresh: true } }],
    menus: [{ menu: 'settings', label: 'Dashboard', icon: LayoutDashboard, order: 5 }],
  },
] satisfies RouteDeclaration[];
