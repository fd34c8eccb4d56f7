import type { RouteDeclaration } from '@touchline/shared/router';
import { KeyRound } from 'lucide-react';

const link = { label: 'Change Password', icon: KeyRound, loginProvider: 'Email' } as const;

export default [
  {
    path: '/account/change-password',
    layout: 'account',
    access: 'signed-in',
    title: 'Change Password',
    page: './change-password-page',
    firstCalls: [{ call: 'GET /users/get', input: { id: '$userId' } }],
    menus: [
      { ...link, menu: 'settings', order: 30 },
      { ...link, menu: 'account', section: 'User Account', order: 130 },
    ],
  },
] satisfies RouteDeclaration[];
