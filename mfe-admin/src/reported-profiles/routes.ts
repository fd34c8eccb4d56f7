import type { RouteDeclaration } from '@touchline/shared/router';
import { Flag } from 'lucide-react';

export default [
  {
    path: '/admin/reported-profiles',
    layout: 'admin',
    access: 'host',
    title: 'Reported Profiles',
    page: './reported-profiles-page',
    menus: [{ menu: 'admin', label: 'Reported Profiles', icon: Flag, order: 60 }],
  },
] satisfies RouteDeclaration[];
