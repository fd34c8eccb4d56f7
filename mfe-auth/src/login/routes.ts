import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';

const login = {
  access: 'guest',
  title: 'Login',
  page: './login-page',
  serverRendered: true,
} as const;

export default [
  { ...login, path: paths.login, layout: 'minimal' },
  { ...login, path: paths.accountLogin, layout: 'public' },
] satisfies RouteDeclaration[];
