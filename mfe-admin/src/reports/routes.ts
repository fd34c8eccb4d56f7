import type { RouteDeclaration } from '@touchline/shared/router';
import { ChartColumn } from 'lucide-react';

export default [
  {
    path: '/admin/reports',
    layout: 'admin',
    access: 'host',
    title: 'Reports',
    page: './reports-page',
    firstCalls: [
      { call: 'GET /reports/get', input: { report: '?report=signups', from: '?from', to: '?to' } },
    ],
    menus: [{ menu: 'admin', label: 'Reports', icon: ChartColumn, order: 40 }],
  },
] satisfies RouteDeclaration[];
