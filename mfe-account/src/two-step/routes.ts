import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Smartphone } from 'lucide-react';

export default [
  {
    path: paths.twoStepSettings,
    layout: 'account',
    access: 'signed-in',
    title: 'Two-step Sign-in',
    page: './two-step-page',
    firstCalls: [{ call: 'GET /auth/getTwoStep' }],
    menus: [
      {
        menu: 'account',
        section: 'User Account',
        label: 'Two-step Sign-in',
        icon: Smartphone,
        order: 145,
      },
    ],
  },
] satisfies RouteDeclaration[];
