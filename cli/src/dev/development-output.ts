import { SERVER_BUNDLE_FILE } from '@touchline/shared/contracts/releases/manifest';
import { isStylesheet } from '@touchline/shared/contracts/releases/release-map';
import { join } from 'node:path';
import type { MultiStats } from 'webpack';
import type WebpackDevServer from 'webpack-dev-server';

/** Each app's stylesheets and server bundle, once the build that is under way has finished. */
export async function developmentOutput({ middleware }: WebpackDevServer) {
  if (!middleware) throw new Error('The development server has not started.');
  const built = await new Promise<unknown>((done) => {
    middleware.waitUntilValid(done);
  });
  const { stats } = built as MultiStats;
  const { outputFileSystem } = middleware.context;

  const apps = stats.map(({ compilation }) => {
    const files = compilation.getAssets().map(({ name }) => name);
    const path = join(compilation.options.output.path, SERVER_BUNDLE_FILE);
    const serverBundle = files.includes(SERVER_BUNDLE_FILE)
      ? outputFileSystem.readFileSync(path).toString()
      : undefined;
    return [compilation.name, { sheets: files.filter(isStylesheet), serverBundle }] as const;
  });
  return new Map(apps);
}

export type DevelopmentOutput = Awaited<ReturnType<typeof developmentOutput>>;
