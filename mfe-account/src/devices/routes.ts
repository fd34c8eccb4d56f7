import type { RouteDeclaration } from '@touchline/shared/router';
import { MonitorSmartphone } from 'lucide-react';

export default [
  {
    path: '/account/devices',
    layout: 'account',
    access: 'signed-in',
    title: 'Signed-in Devices',
    page: './devices-page',
    firstCalls: [{ call: 'GET /auth/getDevices' }],
    menus: [
      {
        menu: 'account',
        section: 'User Account',
        label: 'Signed-in Devices',
        icon: MonitorSmartphone,
        order: 150,
      },
    ],
  },
] satisfies RouteDeclaration[];
