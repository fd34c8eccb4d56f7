import type { RouteDeclaration } from '@touchline/shared/router';
import { BriefcaseBusiness } from 'lucide-react';

export default [
  {
    path: '/business',
    layout: 'public',
    access: 'public',
    title: 'Business',
    description:
      'Get direct access to athletes near you, with rates up front, to grow your business, create buzz at an event or treat your clients.',
    page: './business-page',
    serverRendered: true,
    menus: [{ menu: 'main', label: 'Business', order: 40, icon: BriefcaseBusiness }],
  },
] satisfies RouteDeclaration[];
