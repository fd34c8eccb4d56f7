import type { RouteDeclaration } from '@touchline/shared/router';

const reset = { layout: 'minimal', access: 'public', duringOnboarding: true } as const;

export default [
  { ...reset, path: '/forgotten-password', title: 'Password Reset', page: './request-reset-page' },
  { ...reset, path: '/reset-password/:key', title: 'New Password', page: './new-password-page' },
] satisfies RouteDeclaration[];
