import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';

/** Paths that never reach a remote: the shell's own pages, and what the server answers itself. */
const RESERVED = /^\/(error$|logout$|auth\/logout$|(api|mfe|media|preview|sandbox)(\/|$))/;

/** The router ignores letter case, a trailing slash and the names of parameters. */
const shapeOf = (path: string) =>
  path.toLowerCase().replace(/:\w+/g, ':').replace(/(?<=.)\/$/, '').replace(/^\/\*$/, '*');

export function routeClashes(manifests: Manifest[]): string[] {
  const owners = new Map<string, string>();
  return manifests.flatMap(({ app, routes }) =>
    routes.flatMap(({ path }) => {
      const shape = shapeOf(path);
      const owner = RESERVED.test(shape) ? SHELL : (owners.get(shape) ?? app);
      owners.set(shape, owner);
      return owner === app
        ? []
        : `${app} and ${owner} both claim the route ${path}. Change one's path; or, to move a route, release both as one set.`;
    }),
  );
}
