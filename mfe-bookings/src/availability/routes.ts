import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { CalendarOff } from 'lucide-react';

export default [
  {
    path: paths.availability,
    layout: 'account',
    access: 'administrator',
    tenantTypes: [TenantType.Individual],
    title: 'Availability & Payment',
    page: './availability-page',
    firstCalls: [{ call: 'GET /availability/get' }],
    menus: [
      {
        menu: 'account',
        section: 'Organisation',
        label: 'Availability & Payment',
        icon: CalendarOff,
        order: 27,
      },
    ],
  },
] satisfies RouteDeclaration[];
