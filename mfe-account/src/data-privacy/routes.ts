import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { ShieldCheck } from 'lucide-react';

const screen = {
  access: 'signed-in',
  title: 'Data Privacy',
  page: './data-privacy-page',
  firstCalls: [{ call: 'GET /users/get', input: { id: '$userId' } }],
} satisfies Partial<RouteDeclaration>;
const link = { label: 'Data Privacy', icon: ShieldCheck };

export default [
  {
    ...screen,
    path: '/account/data-privacy',
    layout: 'account',
    menus: [
      { ...link, menu: 'settings', order: 20 },
      { ...link, menu: 'account', section: 'User Account', order: 140 },
    ],
  },
  { ...screen, path: paths.dataPrivacy, layout: 'minimal', duringOnboarding: true },
] satisfies RouteDeclaration[];
