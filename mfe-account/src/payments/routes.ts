import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { CreditCard } from 'lucide-react';

export default [
  {
    path: paths.payments,
    layout: 'account',
    access: 'signed-in',
    title: 'Subscription / Invoices',
    page: './payments-page',
    firstCalls: [{ call: 'GET /payments/getSubscription' }],
    menus: [
      {
        menu: 'account',
        section: 'Organisation',
        label: 'Subscription / Invoices',
        icon: CreditCard,
        order: 20,
      },
    ],
  },
] satisfies RouteDeclaration[];
