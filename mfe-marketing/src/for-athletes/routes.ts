import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Shirt } from 'lucide-react';

export default [
  {
    path: '/athletes',
    layout: 'public',
    access: 'public',
    title: 'Athletes',
    description:
      'Current or former, earn from your name: choose the work you are open to, set your rates and be found by businesses near you.',
    page: './athletes-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /payments/getPlan' }],
    menus: [
      {
        menu: 'main',
        label: 'Athletes',
        subLabel: 'Current & former',
        alsoActiveOn: [paths.home],
        order: 20,
        icon: Shirt,
      },
    ],
  },
] satisfies RouteDeclaration[];
