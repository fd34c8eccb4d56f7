import { MINUTE } from '@touchline/shared/contracts';
import {
  SHELL,
  type AppRelease,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import type { PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';
import type { FastifyInstance } from 'fastify';
import { visitorCalls, type Context, type Route } from '../../kernel';
import { configurationOf } from '../configuration';
import { readServerBundle, type Published } from '../releases';
import { createRenderer, type Renderer } from './renderer/create-renderer';
import type { Bundle, Job } from './renderer/job';

const PREVIEW_IDLE_MS = 5 * MINUTE;

/** The versions that one visitor gets. */
export interface Releases {
  map: ReleaseMap<AppRelease>;
  builds: Published[];
}

interface SiteDrawing {
  get: Job['get'];
  live: Renderer;
  /** Code that has not passed the gate never shares a process with the live site's. */
  previews: Renderer;
  previewIdle: NodeJS.Timeout;
}

const sites = new WeakMap<Context, SiteDrawing>();

function drawingOf(context: Context): SiteDrawing {
  const drawing = sites.get(context);
  if (!drawing) throw new Error('The rendering module has not been started.');
  return drawing;
}

export const rendererFor = ({ settings, log }: Context, hangMs = settings.RENDERER_HANG_MS) =>
  createRenderer({ hangMs, megabytes: settings.RENDERER_MEMORY_MB }, (reason) =>
    log.warn({ reason }, 'A renderer was ended'),
  );

export function startDrawing(app: FastifyInstance, context: Context, routes: Route[]): void {
  // Their replies depend on a visitor's cookies, which the renderer is never shown.
  const callable = routes.filter(({ name }) => !name.startsWith('GET /releases/'));
  const [live, previews] = [rendererFor(context), rendererFor(context)];
  const previewIdle = setTimeout(() => previews.rest(), PREVIEW_IDLE_MS).unref();
  sites.set(context, { get: visitorCalls(app, callable), live, previews, previewIdle });

  app.addHook('onClose', () => {
    clearTimeout(previewIdle);
    live.close();
    previews.close();
  });
}

/** Makes a public GET call as a visitor. It rejects for one that is left to the browser. */
export const getAsVisitor = (context: Context, request: string) => drawingOf(context).get(request);

/** Whether the server has the code to draw this app's pages. */
export const canDraw = (builds: Published[], app: string) =>
  [SHELL, app].every((name) =>
    builds.some(({ manifest, hasServerBundle }) => manifest.app === name && hasServerBundle),
  );

function bundlesOf({ storage }: Context, builds: Published[]): Record<string, Bundle> {
  const bundles = builds
    .filter(({ hasServerBundle }) => hasServerBundle)
    .map((build) => {
      const { app, serverBundle: hash = '' } = build.manifest;
      return [app, { hash, read: () => readServerBundle(storage, build) }] as const;
    });
  return Object.fromEntries(bundles);
}

interface Options {
  renderer?: Renderer;
  configuration?: PageToDraw['configuration'];
}

/** Draws an address with these versions. Of the visitor, the renderer learns only their flags. */
export async function drawPage(
  context: Context,
  { map, builds }: Releases,
  address: string,
  { renderer, configuration }: Options = {},
) {
  const { get, live, previews, previewIdle } = drawingOf(context);
  if (map.preview) previewIdle.refresh();
  return (renderer ?? (map.preview ? previews : live)).draw({
    page: {
      address,
      configuration: configuration ?? (await configurationOf(context)),
      map: { ...map, ticket: '' },
    },
    bundles: bundlesOf(context, builds),
    get,
  });
}
