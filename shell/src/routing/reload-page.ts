import { isSignOutPath } from '../start-up/sign-out-paths';

/** Loads the current address afresh, unless that would sign the user out; the next navigation will do. */
export function reloadPage(): void {
  if (!isSignOutPath(location.pathname)) location.reload();
}
