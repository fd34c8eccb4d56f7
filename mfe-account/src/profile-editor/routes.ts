import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Shirt } from 'lucide-react';

export default [
  {
    path: paths.profileEditor,
    layout: 'account',
    access: 'signed-in',
    tenantTypes: [TenantType.Individual],
    title: 'Player Profile',
    page: './profile-editor-page',
    firstCalls: [{ call: 'GET /talent/myProfile' }, { call: 'GET /talent/options' }],
    menus: [
      {
        menu: 'account',
        section: 'User Account',
        label: 'Player Profile',
        icon: Shirt,
        order: 106,
      },
    ],
  },
] satisfies RouteDeclaration[];
