import type { RouteDeclaration } from '@touchline/shared/router';
import { SlidersHorizontal } from 'lucide-react';

const link = { label: 'Preferences', icon: SlidersHorizontal };

export default [
  {
    path: '/account/preferences',
    layout: 'account',
    access: 'signed-in',
    title: 'Preferences',
    page: './preferences-page',
    firstCalls: [{ call: 'GET /users/get', input: { id: '$userId' } }],
    menus: [
      { ...link, menu: 'settings', order: 40 },
      { ...link, menu: 'account', section: 'User Account', order: 120 },
    ],
  },
] satisfies RouteDeclaration[];
