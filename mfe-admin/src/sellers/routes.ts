import type { RouteDeclaration } from '@touchline/shared/router';
import { Landmark } from 'lucide-react';

export default [
  {
    path: '/admin/sellers',
    layout: 'admin',
    access: 'host',
    title: 'Seller Totals',
    page: './sellers-page',
    firstCalls: [{ call: 'GET /tax/sellers', input: { year: '?year', page: '?page=1' } }],
    menus: [{ menu: 'admin', label: 'Seller Totals', icon: Landmark, order: 45 }],
  },
] satisfies RouteDeclaration[];
