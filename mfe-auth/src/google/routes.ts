import { GOOGLE_RETURN_PATH } from '@touchline/shared/contracts/auth/google-return-path';
import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: GOOGLE_RETURN_PATH,
    layout: 'minimal',
    access: 'public',
    title: 'Google Sign-in',
    duringOnboarding: true,
    page: './google-return-page',
  },
] satisfies RouteDeclaration[];
