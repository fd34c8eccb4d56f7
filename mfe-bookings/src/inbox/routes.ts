import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Inbox } from 'lucide-react';

export default [
  {
    path: paths.enquiries,
    layout: 'authenticated',
    access: 'signed-in',
    title: 'Enquiries',
    page: './inbox-page',
    firstCalls: [{ call: 'GET /enquiries/list', input: { view: '?view=all', page: '?page=1' } }],
    menus: [{ menu: 'main', label: 'Enquiries', icon: Inbox, order: 2 }],
  },
] satisfies RouteDeclaration[];
