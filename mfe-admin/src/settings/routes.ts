import type { RouteDeclaration } from '@touchline/shared/router';
import { Settings } from 'lucide-react';

export default [
  {
    path: '/admin/settings',
    layout: 'admin',
    access: 'host',
    title: 'Site Settings',
    page: './settings-page',
    firstCalls: [{ call: 'GET /settings/get', input: { section: '?section=general' } }],
    menus: [{ menu: 'admin', label: 'Site Settings', icon: Settings, order: 70 }],
  },
] satisfies RouteDeclaration[];
