import type { RouteDeclaration } from '@touchline/shared/router';
import { Rocket } from 'lucide-react';

export default [
  {
    path: '/admin/releases',
    layout: 'admin',
    access: 'host',
    title: 'Releases',
    page: './releases-page',
    menus: [{ menu: 'admin', label: 'Releases', icon: Rocket, order: 90 }],
  },
] satisfies RouteDeclaration[];
