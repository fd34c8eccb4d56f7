import type { RouteDeclaration } from '@touchline/shared/router';
import { Shield } from 'lucide-react';

export default [
  {
    path: '/admin',
    layout: 'admin',
    access: 'host',
    title: 'Admin',
    redirectTo: '/admin/product-categories',
    menus: [{ menu: 'settings', label: 'Admin', icon: Shield, order: 80 }],
  },
] satisfies RouteDeclaration[];
