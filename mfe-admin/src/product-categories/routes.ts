import type { RouteDeclaration } from '@touchline/shared/router';
import { Shield, Tags } from 'lucide-react';

export default [
  {
    path: '/admin',
    layout: 'admin',
    access: 'host',
    title: 'Admin',
    redirectTo: '/admin/product-categories',
    menus: [{ menu: 'settings', label: 'Admin', icon: Shield, order: 80 }],
  },
  {
    path: '/admin/product-categories',
    layout: 'admin',
    access: 'host',
    title: 'Product Categories',
    page: './product-categories-page',
    menus: [{ menu: 'admin', label: 'Product Categories', icon: Tags, order: 20 }],
  },
] satisfies RouteDeclaration[];
