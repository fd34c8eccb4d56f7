import type { RouteDeclaration } from '@touchline/shared/router';
import { Mail, Send } from 'lucide-react';

export default [
  {
    path: '/admin/email-templates',
    layout: 'admin',
    access: 'host',
    title: 'Email Templates',
    page: './templates-page',
    firstCalls: [{ call: 'GET /emailTemplates/list' }],
    menus: [{ menu: 'admin', label: 'Email Templates', icon: Mail, order: 10 }],
  },
  {
    path: '/admin/email-templates/:id',
    layout: 'admin',
    access: 'host',
    title: 'Email Template',
    page: './template-page',
    firstCalls: [{ call: 'GET /emailTemplates/get', input: { id: ':id' } }],
  },
  {
    path: '/admin/outbox',
    layout: 'admin',
    access: 'host',
    title: 'Outbox',
    page: './outbox-page',
    menus: [{ menu: 'admin', label: 'Outbox', icon: Send, order: 11 }],
  },
] satisfies RouteDeclaration[];
