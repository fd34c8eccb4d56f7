import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import { OLDEST_BROWSERS } from '@touchline/shared/contracts/oldest-browsers';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import { appDirectoryOf, CLI_DIRECTORY, installedVersion, packageVersionAt } from '../workspace';
import { exposedModules } from './exposed-modules';
import { needsOf } from './needs';
import { offersOf } from './offers';
import { readFills } from './read-fills';
import { readRoutes } from './read-routes';
import { needsScope, scopeSource } from './scope/library-sheets';
import { SHELL_SERVER_ENTRY } from './server-bundle';
import { isOwnSingleton, SINGLETONS } from './singletons';
import { survey } from './survey';

export const SHELL_ENTRY = './main';

/** All that is known of an app's next build before webpack runs. */
export interface Plan extends Pick<
  Manifest,
  'app' | 'version' | 'packageVersion' | 'routes' | 'fills' | 'needs' | 'offers'
> {
  appDirectory: string;
  outputDirectory: string;
  /** Its surveyed code, in which the manifest's links, slots and shapes are found. */
  code: string;
}

const PRESET_FILES = [
  'preset.ts',
  'federation.ts',
  'integrity-plugin.ts',
  'manifest-plugin.ts',
  'server-bundle.ts',
  'server-bundle-plugin.ts',
  'trim-font.ts',
];
const TOOLS = ['webpack', '@swc/core', 'css-loader', 'lightningcss', 'esbuild', 'subset-font'];

/** Works out each app's version: a hash of what goes into it, and of nothing else. */
export async function planBuilds(root: string, apps: string[]): Promise<Plan[]> {
  const declared = [];
  for (const app of apps) {
    const folder = appDirectoryOf(root, app);
    declared.push({ app, routes: await readRoutes(folder), fills: await readFills(folder) });
  }
  const [code, serverCode] = await Promise.all([
    survey(
      root,
      declared.map(({ app, ...parts }) => ({
        app,
        modules: app === SHELL ? shellModules() : exposedModules(parts),
      })),
    ),
    // A remote's server bundle holds only code that its browser build has too.
    survey(root, apps.includes(SHELL) ? [{ app: SHELL, modules: [SHELL_SERVER_ENTRY] }] : []),
  ]);
  const toolchain = [
    ...PRESET_FILES.map((file) => readFileSync(join(import.meta.dirname, file), 'utf8')),
    ...TOOLS.map((tool) => installedVersion(tool, CLI_DIRECTORY)),
    JSON.stringify(OLDEST_BROWSERS),
  ];

  return Promise.all(
    declared.map(async ({ app, routes, fills }) => {
      const appDirectory = appDirectoryOf(root, app);
      const source = code.get(app) ?? '';
      const facts = {
        app,
        packageVersion: packageVersionAt(appDirectory),
        routes,
        fills: fills.length > 0 ? fills : undefined,
        needs: needsOf(source, appDirectory),
        offers: app === SHELL ? await offersOf(appDirectory) : undefined,
      };
      const runtime =
        app === SHELL && installedVersion('@module-federation/enhanced', appDirectory);
      const scope = needsScope({ app, code: source }) && scopeSource();
      const hash = createHash('sha256').update(
        JSON.stringify([facts, source, serverCode.get(app), toolchain, runtime, scope]),
      );
      const version = hash.digest('hex').slice(0, 12);
      return {
        ...facts,
        version,
        code: source,
        appDirectory,
        outputDirectory: join(root, '.build', app, version),
      };
    }),
  );
}

/** The shell ships the singletons whole, including the exports that only remotes use. */
const shellModules = () => [
  SHELL_ENTRY,
  '@tanstack/react-query',
  ...Object.keys(SINGLETONS).filter(isOwnSingleton),
];
