import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { CircleUser, IdCard } from 'lucide-react';

export default [
  {
    path: '/account',
    layout: 'account',
    access: 'signed-in',
    title: 'Personal Information',
    page: './personal-details-page',
    firstCalls: [{ call: 'GET /users/get', input: { id: '$userId' } }],
    menus: [{ menu: 'main', label: 'Profile', icon: CircleUser, order: 60, showSignedOut: true }],
  },
  {
    path: paths.personalDetails,
    layout: 'account',
    access: 'signed-in',
    title: 'Personal Information',
    page: './personal-details-page',
    firstCalls: [{ call: 'GET /users/get', input: { id: '$userId' } }],
    menus: [
      { menu: 'settings', label: 'Personal Information', icon: IdCard, order: 10 },
      {
        menu: 'account',
        section: 'User Account',
        label: 'Personal Details',
        icon: IdCard,
        order: 110,
        alsoActiveOn: ['/account'],
      },
    ],
  },
] satisfies RouteDeclaration[];
