import type { RouteDeclaration } from '@touchline/shared/router';

const login = { access: 'guest', title: 'Login', page: './login-page' } as const;

export default [
  { ...login, path: '/login', layout: 'minimal' },
  { ...login, path: '/account/login', layout: 'public' },
] satisfies RouteDeclaration[];
