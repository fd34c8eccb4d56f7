import type { RouteDeclaration } from '@touchline/shared/router';
import { Tags } from 'lucide-react';

export default [
  {
    path: '/admin/product-categories',
    layout: 'admin',
    access: 'host',
    title: 'Product Categories',
    page: './product-categories-page',
    menus: [{ menu: 'admin', label: 'Product Categories', icon: Tags, order: 20 }],
  },
] satisfies RouteDeclaration[];
