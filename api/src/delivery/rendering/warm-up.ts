import type { Context } from '../../kernel';
import { drawnRoutesOf, stableReleases } from './sample-pages';
import { drawPage } from './site-drawing';

async function drawOnePageOfEachApp(context: Context): Promise<void> {
  const releases = await stableReleases(context);
  const fixed = drawnRoutesOf(releases).filter(({ route }) => !/[:*]/.test(route.path));
  // The last one set is kept, and the shortest path is the likeliest to be asked for.
  fixed.sort((a, b) => b.route.path.length - a.route.path.length);
  const paths = new Map(fixed.map(({ manifest, route }) => [manifest.app, route.path]));
  for (const path of paths.values()) await drawPage(context, releases, path);
}

/** Starts the renderer and has it load the live bundles, which takes longer than a visitor waits. */
export async function warmUp(context: Context): Promise<void> {
  if (!context.settings.SERVER_RENDERING) return;
  await drawOnePageOfEachApp(context).catch((err: unknown) =>
    context.log.warn({ err }, 'The renderer could not be warmed up'),
  );
}
