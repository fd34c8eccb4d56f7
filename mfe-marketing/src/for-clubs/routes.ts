import type { RouteDeclaration } from '@touchline/shared/router';
import { Shield } from 'lucide-react';

export default [
  {
    path: '/clubs',
    layout: 'public',
    access: 'public',
    title: 'Clubs',
    description:
      'Earn a share of the fees that your players generate. Compare the three partnership options and work out what your club could make.',
    page: './clubs-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /payments/getPlan' }],
    menus: [{ menu: 'main', label: 'Clubs', order: 30, icon: Shield }],
  },
] satisfies RouteDeclaration[];
