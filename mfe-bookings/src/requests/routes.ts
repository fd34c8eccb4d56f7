import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Megaphone } from 'lucide-react';

const signedIn = { layout: 'authenticated', access: 'signed-in' } as const;

export default [
  {
    ...signedIn,
    path: paths.requests,
    title: 'Requests',
    page: './requests-page',
    firstCalls: [{ call: 'GET /requests/list', input: { before: '?before' } }],
    menus: [
      {
        menu: 'main',
        label: 'Requests',
        icon: Megaphone,
        order: 5,
        tenantTypes: [TenantType.Company],
      },
    ],
  },
  {
    ...signedIn,
    path: paths.request(':guid'),
    title: 'Request',
    page: './request-page',
    firstCalls: [{ call: 'GET /requests/get', input: { guid: ':guid' } }],
  },
] satisfies RouteDeclaration[];
