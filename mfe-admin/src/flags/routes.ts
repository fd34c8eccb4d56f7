import type { RouteDeclaration } from '@touchline/shared/router';
import { ToggleRight } from 'lucide-react';

export default [
  {
    path: '/admin/flags',
    layout: 'admin',
    access: 'host',
    title: 'Flags',
    page: './flags-page',
    firstCalls: [{ call: 'GET /releases/listFlags' }],
    menus: [{ menu: 'admin', label: 'Flags', icon: ToggleRight, order: 95 }],
  },
] satisfies RouteDeclaration[];
