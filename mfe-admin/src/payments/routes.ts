import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { CreditCard } from 'lucide-react';

export default [
  {
    path: paths.adminPayments,
    layout: 'admin',
    access: 'host',
    title: 'Card Payments',
    page: './payments-page',
    firstCalls: [{ call: 'GET /paymentProblems/summary' }],
    menus: [{ menu: 'admin', label: 'Card Payments', icon: CreditCard, order: 35 }],
  },
] satisfies RouteDeclaration[];
