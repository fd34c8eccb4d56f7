import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { LayoutDashboard, Shield } from 'lucide-react';

export default [
  {
    path: paths.admin,
    layout: 'admin',
    access: 'host',
    title: 'Admin',
    page: './overview-page',
    firstCalls: [
      { call: 'GET /launch/checklist' },
      { call: 'GET /moderation/waiting' },
      { call: 'GET /moderation/clubs' },
      { call: 'GET /hostRequests/waiting' },
      { call: 'GET /paymentProblems/summary' },
    ],
    menus: [
      { menu: 'settings', label: 'Admin', icon: Shield, order: 80 },
      { menu: 'admin', label: 'Overview', icon: LayoutDashboard, order: 1 },
    ],
  },
] satisfies RouteDeclaration[];
