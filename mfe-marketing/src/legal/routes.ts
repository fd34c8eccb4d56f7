import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: paths.terms,
    layout: 'public',
    access: 'public',
    title: 'Terms of Service',
    description: 'The terms on which athletes, clubs and businesses use this site.',
    duringOnboarding: true,
    page: './terms-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /legal/get', input: { text: 'terms' } }],
    menus: [{ menu: 'footer', label: 'Terms of Service', order: 10 }],
  },
  {
    path: paths.privacy,
    layout: 'public',
    access: 'public',
    title: 'Privacy Policy',
    description: 'What this site knows about you, who sees it, and how to download or delete it.',
    duringOnboarding: true,
    page: './privacy-page',
    serverRendered: true,
    firstCalls: [{ call: 'GET /legal/get', input: { text: 'privacy' } }],
    menus: [{ menu: 'footer', label: 'Privacy Policy', order: 20 }],
  },
] satisfies RouteDeclaration[];
