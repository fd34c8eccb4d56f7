import type { RouteDeclaration } from '@touchline/shared/router';
import { ScrollText } from 'lucide-react';

export default [
  {
    path: '/admin/audit',
    layout: 'admin',
    access: 'host',
    title: 'Audit Log',
    page: './audit-page',
    firstCalls: [{ call: 'GET /audit/actions' }],
    menus: [{ menu: 'admin', label: 'Audit Log', icon: ScrollText, order: 80 }],
  },
] satisfies RouteDeclaration[];
