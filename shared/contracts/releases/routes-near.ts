/** The first segment, unless it is a parameter or a wildcard. */
const areaOf = (path: string) => /^\/([\w-]*)(\/|$)/.exec(path)?.[1]?.toLowerCase();

/** The routes that could match an address. The router ranks and compiles all that it is given, on every call. */
export function routesNear<Route extends { path: string }>(routes: Route[], pathname: string) {
  const area = areaOf(pathname);
  return routes.filter(({ path }) => area === undefined || (areaOf(path) ?? area) === area);
}
