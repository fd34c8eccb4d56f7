import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import webpack, { type Compilation, type Configuration, type WebpackPluginInstance } from 'webpack';
import type { Plan } from '@touchline/cli/build/plan';
import { preset } from '@touchline/cli/build/preset';

/** The same pages, built another way. */
export interface Baseline {
  /** Holds what is served under `/mfe/`, a folder to each app. */
  directory: string;
  /** The addresses of the files that start the site. */
  entry: string[];
  /** The addresses that the document preloads for a route. */
  preloadsOf: (path: string) => string[];
}

export const folderIn = ({ app }: Plan) => `/mfe/${app}/`;

export const addressesOf = (plan: Plan, compilation: Compilation, chunk: string) =>
  (compilation.namedChunkGroups.get(chunk)?.getFiles() ?? []).map((file) => folderIn(plan) + file);

/** Runs the preset's loaders and minifiers, without its federation, hashes or manifest. */
export async function compile(
  plan: Plan,
  directory: string,
  plugins: WebpackPluginInstance[],
  overrides: Configuration = {},
): Promise<Compilation> {
  const shipped = preset(plan, 'production');
  const isKept = (plugin: unknown) =>
    typeof plugin === 'object' && plugin?.constructor.name !== 'ModuleFederationPlugin';
  const compiler = webpack({
    ...shipped,
    output: { ...shipped.output, path: join(directory, plan.app), publicPath: folderIn(plan) },
    plugins: [...(shipped.plugins ?? []).filter(isKept), ...plugins],
    ...overrides,
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  if (!stats || stats.hasErrors()) throw new Error(stats?.toString('errors-only'));
  return stats.compilation;
}

/**
 * Takes the registry out of the shell: its routes are compiled in, nothing is reported, and each
 * page is a plain `import()` of whatever `requestOf` names.
 */
export function withoutRegistry(
  plans: Plan[],
  directory: string,
  requestOf: (plan: Plan, module: string) => string,
): WebpackPluginInstance[] {
  const remotes = plans.filter(({ app }) => app !== SHELL);
  const apps = remotes.map(({ app, routes, fills }) => ({
    app,
    version: '',
    routes: routes.map(({ files, module, description, firstCalls, ...rules }) => rules),
    fills: fills?.map(({ files, module, ...rules }) => rules),
  }));
  const loaders = remotes.flatMap((plan) =>
    [
      ...plan.routes.map(({ path, module }) => ({ id: path, module })),
      ...(plan.fills ?? []),
    ].flatMap(({ id, module }) =>
      module ? `'${id}': () => import(${requestOf(plan, module)})` : [],
    ),
  );

  const replacements = {
    'release-map': `import { create } from 'zustand';
      export const useReleaseMap = create(() => ({ apps: ${JSON.stringify(apps)} }));
      export const readReleaseMap = () => {};
      export const leaveWithdrawnVersions = async () => false;`,
    'import-page': `const loaders = { ${loaders.join()} };
      const pages = {};
      export const importedPage = (release, path) => pages[path];
      export const importPage = async (release, path) =>
        (pages[path] = { release, Page: (await loaders[path]()).default });`,
    'load-page': `export const OFFER_RETRY_AFTER_MS = 7000;
      export { importPage as loadPage, importPage as fallBack } from './import-page';`,
    'list-files': 'export const listFiles = async () => {};',
    'load-file': 'export const abandonUnfinishedLoads = () => {};',
    'report-outcome': 'export const reportOutcome = () => {};',
  };

  mkdirSync(directory, { recursive: true });
  return Object.entries(replacements).map(([name, source]) => {
    const file = join(directory, `${name}.js`);
    writeFileSync(file, source);
    return new webpack.NormalModuleReplacementPlugin(
      new RegExp(`^(\\.|\\.\\.?/remotes)/${name}$`),
      file,
    );
  });
}

export function shellOf(plans: Plan[]): Plan {
  const shell = plans.find(({ app }) => app === SHELL);
  if (!shell) throw new Error('There is no shell to build.');
  return shell;
}
