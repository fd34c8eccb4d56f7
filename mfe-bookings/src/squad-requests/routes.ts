import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Megaphone } from 'lucide-react';

export default [
  {
    path: paths.squadRequests,
    layout: 'authenticated',
    access: 'signed-in',
    tenantTypes: [TenantType.Club],
    title: 'Requests to Your Squad',
    page: './squad-requests-page',
    firstCalls: [{ call: 'GET /squadRequests/list', input: { before: '?before' } }],
    menus: [
      {
        menu: 'main',
        label: 'Requests',
        icon: Megaphone,
        order: 5,
        alsoActiveOn: [paths.requests],
      },
    ],
  },
  {
    path: paths.squadRequest(':guid'),
    layout: 'authenticated',
    access: 'signed-in',
    title: 'Request to Your Squad',
    page: './squad-request-page',
    firstCalls: [{ call: 'GET /squadRequests/get', input: { guid: ':guid' } }],
  },
] satisfies RouteDeclaration[];
