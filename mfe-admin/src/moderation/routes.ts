import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Flag } from 'lucide-react';

const forHosts = { layout: 'admin', access: 'host' } as const;

export default [
  {
    ...forHosts,
    path: paths.adminModeration,
    title: 'Moderation',
    page: './reported-page',
    firstCalls: [{ call: 'GET /moderation/reported', input: { kind: '?kind', page: '?page=1' } }],
    menus: [{ menu: 'admin', label: 'Moderation', icon: Flag, order: 30 }],
  },
  {
    ...forHosts,
    path: '/admin/moderation/profiles',
    title: 'Profiles',
    page: './profiles-page',
    firstCalls: [
      {
        call: 'GET /moderation/profiles',
        input: { searchString: '?q', standing: '?standing', page: '?page=1' },
      },
    ],
  },
  {
    ...forHosts,
    path: '/admin/moderation/clubs',
    title: 'Clubs',
    page: './clubs-page',
    firstCalls: [
      {
        call: 'GET /moderation/clubs',
        input: { searchString: '?q', standing: '?standing', page: '?page=1' },
      },
    ],
  },
  {
    ...forHosts,
    path: paths.adminDisputes,
    title: 'Disputes',
    page: './disputes-page',
    firstCalls: [{ call: 'GET /disputes/list', input: { page: '?page=1' } }],
  },
  {
    ...forHosts,
    path: '/admin/moderation/disputes/:guid',
    title: 'Dispute',
    page: './dispute-page',
  },
] satisfies RouteDeclaration[];
