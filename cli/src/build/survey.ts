import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import { build, transform, type Plugin } from 'esbuild';
import { CommandError } from '../command-error';
import { appDirectoryOf, installedVersion } from '../workspace';
import { isLibrarySheet, LIBRARY_SHEET } from './scope/library-sheets';
import { withoutSingletons } from './singletons';

/** The pictures and fonts that a stylesheet may name. */
const SHEET_ASSETS = 'svg png jpg jpeg gif webp avif cur woff2 woff ttf otf eot'.split(' ');

/** An app and the modules, under its `src`, from which all of its code is reached. */
export interface Entries {
  app: string;
  modules: string[];
}

/**
 * The code that each app would ship, from a quick tree-shaken bundle that is never run. Webpack
 * needs the version before it starts, and this says what goes into an app in about a second.
 */
export async function survey(root: string, apps: Entries[]): Promise<Map<string, string>> {
  const bundles = await Promise.all([
    bundle(
      root,
      apps.filter(({ app }) => app === SHELL),
      [],
    ),
    bundle(
      root,
      apps.filter(({ app }) => app !== SHELL),
      [withoutSingletons],
    ),
  ]);
  // The bundle names CommonJS packages by path, and where they are installed must not matter.
  const placeless = (code: string) => code.replace(/"(\.\.\/)+node_modules\//g, '"node_modules/');
  return new Map(bundles.flat().map(({ path, text }) => [basename(path, '.js'), placeless(text)]));
}

async function bundle(root: string, apps: Entries[], plugins: Plugin[]) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: apps.map(({ app }) => ({ in: `app:${app}`, out: app })),
    outdir: 'unwritten',
    write: false,
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    minifyWhitespace: true,
    minifySyntax: true,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: Object.fromEntries(['.svg', '.png', '.jpg', '.webp'].map((type) => [type, 'base64'])),
    plugins: [
      appEntries(root, apps),
      stylesAsText(apps.map(({ app }) => appDirectoryOf(root, app))),
      iconsByVersion,
      ...plugins,
    ],
  }).catch((error: unknown) => {
    throw new CommandError(error instanceof Error ? error.message : String(error));
  });
  return outputFiles;
}

const appEntries = (root: string, apps: Entries[]): Plugin => ({
  name: 'app-entries',
  setup(bundler) {
    bundler.onResolve({ filter: /^app:/ }, ({ path }) => ({
      path: path.slice(4),
      namespace: 'app',
    }));
    bundler.onLoad({ filter: /./, namespace: 'app' }, ({ path }) => ({
      resolveDir: join(appDirectoryOf(root, path), 'src'),
      contents: apps
        .flatMap(({ app, modules }) => (app === path ? modules : []))
        .map((module, index) => `export * as page${index} from ${JSON.stringify(module)};`)
        .join(''),
    }));
  },
});

/** Reading the library's 2,000 files would take half of the time. Its version and the icons' names say as much. */
const iconsByVersion: Plugin = {
  name: 'icons-by-version',
  setup(bundler) {
    bundler.onResolve({ filter: /^lucide-react$/ }, ({ path, resolveDir }) => ({
      path: `${path}@${installedVersion(path, resolveDir)}`,
      external: true,
      sideEffects: false,
    }));
  },
};

/** As text, a CSS Module is shaken out with the component that uses it. A global sheet always stays. */
const stylesAsText = (appDirectories: string[]): Plugin => ({
  name: 'styles-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.module\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        logLevel: 'silent',
        loader: Object.fromEntries(SHEET_ASSETS.map((type) => [`.${type}`, 'dataurl'])),
      });
      const isLibrary = appDirectories.every((directory) => isLibrarySheet(path, directory));
      return {
        contents: `${isLibrary ? LIBRARY_SHEET : 'keep'}(${JSON.stringify(outputFiles[0]?.text)})`,
      };
    });
  },
});
