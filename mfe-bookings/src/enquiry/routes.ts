import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Send } from 'lucide-react';

export default [
  {
    path: paths.newEnquiry,
    layout: 'public',
    access: 'public',
    title: 'Make an Enquiry',
    description:
      'Tell one athlete or several what you have in mind, and agree a fee. It is free to ask.',
    page: './enquiry-page',
    firstCalls: [{ call: 'GET /talent/options' }],
    menus: [{ menu: 'actions', label: 'Make an Enquiry', icon: Send, order: 20 }],
  },
] satisfies RouteDeclaration[];
