import { SERVER_BUNDLE_FILE } from '@touchline/shared/contracts/releases/manifest';
import webpack, { type Compiler, type Module } from 'webpack';
import type { Plan } from './plan';
import { buildServerBundle, type ClassNames } from './server-bundle';

/** Read from webpack's own modules, so that the two builds cannot name a class differently. */
function classNamesIn(modules: Iterable<Module>): ClassNames {
  const classNames: ClassNames = new Map();
  for (const module of modules) {
    if (!(module instanceof webpack.NormalModule) || !module.resource.endsWith('.css')) continue;
    const [names] = /^export default \{.*/m.exec(String(module.originalSource()?.source())) ?? [];
    if (names) classNames.set(module.resource, names);
  }
  return classNames;
}

/** Adds the server bundle to a build. It is marked as private, which keeps it from the served files. */
export const serverBundlePlugin = (plan: Plan) => (compiler: Compiler) => {
  compiler.hooks.thisCompilation.tap('server-bundle', (compilation) => {
    let building: Promise<string | undefined>;

    // Started here, esbuild works while webpack minifies.
    compilation.hooks.finishModules.tap('server-bundle', (modules) => {
      building = buildServerBundle(plan, classNamesIn(modules)).catch((error: unknown) => {
        compilation.errors.push(new webpack.WebpackError(`The server bundle: ${String(error)}`));
        return undefined;
      });
    });

    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ANALYSE;
    compilation.hooks.processAssets.tapPromise({ name: 'server-bundle', stage }, async () => {
      const code = await building;
      if (code === undefined) return;
      const source = new webpack.sources.RawSource(code);
      compilation.emitAsset(SERVER_BUNDLE_FILE, source, { development: true, minimized: true });
    });
  });
};
