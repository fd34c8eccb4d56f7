import { join } from 'node:path';
import type { Context } from '@touchline/api';
import type { Feature } from '@touchline/api/kernel';
import { SHELL_PATHS } from '@touchline/shared/contracts/releases/release-map';
import fastify from 'fastify';
import { readRoutes } from '@touchline/cli/build/read-routes';
import { listApps } from '@touchline/cli/workspace';
import { admitsAsMany } from './access';

export interface Routes {
  /** Each page's path, with its access rule. */
  pages: Record<string, string>;
  /** What the server answers besides its calls, such as `GET /media/:id`. */
  server: string[];
}

export async function pagesOf(root: string): Promise<Routes['pages']> {
  const pages = Object.fromEntries(SHELL_PATHS.map((path) => [path, 'public']));
  for (const app of listApps(root))
    for (const { path, access } of await readRoutes(join(root, app))) pages[path] = access;
  return pages;
}

/** A plugin needs a database and the rest only once a request comes, so it is given settings alone. */
export async function serverRoutesOf(
  modules: Pick<Feature, 'plugin'>[],
  settings: Context['settings'],
): Promise<Routes['server']> {
  const routes: string[] = [];
  const app = fastify({ exposeHeadRoutes: false }).addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((each) => `${each} ${url}`));
  });
  for (const { plugin } of modules) await plugin?.(app, { settings } as Context, []);
  await app.close();
  return routes.sort();
}

/** Neither router minds letter case, and a link does not know what a parameter is called. */
const patternOf = (path: string) => path.toLowerCase().replace(/:\w+/g, ':');

export function brokenRoutes(released: Routes, current: Routes): string[] {
  const pages = new Map(
    Object.entries(current.pages).map(([path, rule]) => [patternOf(path), rule]),
  );
  const served = new Set(current.server.map(patternOf));
  return [
    ...Object.entries(released.pages).flatMap(([path, before]) => {
      const after = pages.get(patternOf(path));
      if (!after) return `The page ${path} has gone. Keep it as a redirect`;
      return admitsAsMany(before, after)
        ? []
        : `The page ${path} was ${before}, and is now ${after}`;
    }),
    ...released.server
      .filter((route) => !served.has(patternOf(route)))
      .map((route) => `The route ${route} has gone`),
  ];
}
