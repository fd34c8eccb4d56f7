const SIGN_OUT_PATHS = [
  '/login',
  '/signup',
  '/forgotten-password',
  '/invitation',
  '/logout',
  '/auth/logout',
  '/brand-signup',
  '/account/login',
  '/buyer-signup',
];

/** Loading the site on one of these ends any session. Reaching one inside the running app does not. */
export function isSignOutPath(pathname: string): boolean {
  return SIGN_OUT_PATHS.some((prefix) => pathname.toLowerCase().startsWith(prefix));
}
