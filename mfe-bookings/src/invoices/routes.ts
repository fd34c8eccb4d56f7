import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/enquiries/:guid/invoice',
    layout: 'bare',
    access: 'signed-in',
    title: 'Invoice',
    page: './invoice-page',
    firstCalls: [
      { call: 'GET /enquiries/get', input: { guid: ':guid' } },
      { call: 'GET /invoices/forBooking', input: { guid: ':guid' } },
    ],
  },
] satisfies RouteDeclaration[];
