import { labelOf, SHELL, type AppVersion } from '@touchline/shared/contracts/releases/release-map';
import type { Context } from '../../kernel';
import { DrawingError } from './renderer/job';
import { drawnRoutesOf, sampleAddresses, stableReleases } from './sample-pages';
import { drawPage, rendererFor, type Releases } from './site-drawing';

/** Nobody is waiting for these pages, and a busy server must not pass for a hung one. */
const PATIENCE = 4;
const STACK_LINES = 6;

/** With the flags on that a page or a fill of these apps is waiting for, since they need no release to go on. */
function withFlagsOn({ map, builds }: Releases, apps: string[]): Releases {
  const values = { ...map.flags?.values };
  for (const app of apps) {
    const { routes = [], fills = [] } = map.apps[app] ?? {};
    for (const { flag = app } of [...routes, ...fills]) values[flag] = values[app] = true;
  }
  return { builds, map: { ...map, flags: { tenantId: null, values } } };
}

/** Draws each opted-in route that these versions could change, in a process that no visitor uses. */
export async function problemsDrawingWith(context: Context, wanted: AppVersion[]) {
  const { settings, log } = context;
  if (!settings.SERVER_RENDERING) return [];

  const live = await stableReleases(context);
  const incoming = wanted.filter(({ app, version }) => live.map.apps[app]?.version !== version);
  const apps = incoming.map(({ app }) => app);
  const next = withFlagsOn(await stableReleases(context, incoming), apps);
  const isInOthersPages = (app: string) =>
    app === SHELL || next.map.apps[app]?.fills?.some(({ serverRendered }) => serverRendered);
  const guests = incoming.filter(({ app }) => isInOthersPages(app));

  const renderer = rendererFor(context, settings.RENDERER_HANG_MS * PATIENCE);
  async function faultAt(releases: Releases, address: string) {
    try {
      await drawPage(context, releases, address, { renderer });
      return undefined;
    } catch (err) {
      if (!(err instanceof DrawingError)) throw err;
      if (err.kind !== 'threw') renderer.rest();
      if (err.kind !== 'unavailable') return err;
      log.warn({ err }, 'The gate could not draw a page');
      return undefined;
    }
  }

  const addressOf = sampleAddresses(context);
  const problems: string[] = [];
  try {
    for (const { manifest, route } of drawnRoutesOf(next)) {
      const isIncoming = apps.includes(manifest.app);
      if (!isIncoming && guests.length === 0) continue;
      const address = await addressOf(route);
      const fault = await faultAt(next, address);
      // Another team's page that fails already is no reason to hold this release back.
      if (!fault || (!isIncoming && (await faultAt(live, address)))) continue;

      const suspects = (isIncoming ? [manifest] : guests).map(labelOf).join(' or ');
      const stack = fault.message.split('\n').slice(0, STACK_LINES).join('\n');
      problems.push(`${suspects} failed when the server drew ${address}. ${stack}`);
      // Each further hang would take as long again.
      if (fault.kind === 'hung') break;
    }
  } finally {
    renderer.close();
  }
  return problems;
}
