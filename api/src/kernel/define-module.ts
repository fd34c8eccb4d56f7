import type { FastifyInstance } from 'fastify';
import type * as z from 'zod';
import type { Context } from './context';
import type { Listener } from './events';
import type { Route } from './route';
import type { Settings } from './settings/schema';

/** What some part of a module adds to the server. */
export interface Feature {
  routes?: Route[];
  listeners?: Listener[];
  /** The environment variables that it reads, by name. */
  settings?: Record<string, z.ZodType>;
  /** Settings that are of no use without each other. */
  pairedSettings?: [keyof Settings, keyof Settings][];
  /** Acts on the deadlines that have passed. Runs every minute, outside any transaction. */
  sweep?: (context: Context) => Promise<unknown>;
  /**
   * For what is not a call, such as a page, a file or a webhook. It gets the root Fastify instance,
   * so a hook applies to the whole site unless it is put inside `app.register`. It also gets every module's routes.
   */
  plugin?: (app: FastifyInstance, context: Context, routes: Route[]) => unknown;
}

/** A domain, a part of delivery, or the kernel. */
export interface Module {
  name: string;
  features: Feature[];
  routes: Route[];
}

/** Declares a module, as the default export of its folder's `index.ts`. */
export const defineModule = (name: string, ...features: Feature[]): Module => ({
  name,
  features,
  routes: features.flatMap(({ routes = [] }) => routes),
});
