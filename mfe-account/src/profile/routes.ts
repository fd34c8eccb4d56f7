import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { CircleUser } from 'lucide-react';

const PROFILE = {
  layout: 'account',
  access: 'signed-in',
  firstCalls: [{ call: 'GET /talent/myFigures' }],
} satisfies Partial<RouteDeclaration>;

export default [
  {
    ...PROFILE,
    path: paths.profile,
    title: 'Profile',
    page: './profile-page',
    menus: [
      {
        menu: 'account',
        section: 'User Account',
        label: 'Profile Card',
        icon: CircleUser,
        order: 104,
        alsoActiveOn: ['/account/profile/collectibles', paths.profileAnalytics],
      },
    ],
  },
  {
    ...PROFILE,
    path: '/account/profile/collectibles',
    title: 'Collectibles',
    page: './collectibles-page',
  },
  { ...PROFILE, path: paths.profileAnalytics, title: 'Analytics', page: './analytics-page' },
] satisfies RouteDeclaration[];
