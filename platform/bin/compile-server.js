import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '../..');
/** From here the API's packages resolve as they do from its source. */
const outdir = join(root, 'api/node_modules/.cache/touchline');

const ENTRIES = { server: './platform/src/site/run-production.ts', demo: '@touchline/sandbox' };

const ownCodeOnly = {
  name: 'own-code-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@touchline/') ? undefined : { external: true },
    );
  },
};

/** Code finds migrations and templates beside its source, so it goes on knowing where that is. */
const keepLocations = {
  name: 'keep-locations',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = JSON.stringify(relative(outdir, path).replaceAll(sep, '/'));
      const locations = {
        url: `new URL(${source}, import.meta.url).href`,
        dirname: `process.getBuiltinModule('path').join(import.meta.dirname, ${source}, '..')`,
      };
      const contents = readFileSync(path, 'utf8').replace(
        /import\.meta\.(url|dirname)/g,
        (_, name) => locations[name],
      );
      return { contents, loader: 'ts' };
    });
  },
};

/**
 * Compiles the server, which takes a moment and so can never be stale, and gives its address. It
 * writes only what has changed, so a read-only image works once it has been compiled. Compiling and
 * loading the result is also quicker than loading its TypeScript file by file.
 */
export async function compileServer(name = 'server') {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: ENTRIES[name] },
    outdir,
    outExtension: { '.js': '.mjs' },
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    plugins: [ownCodeOnly, keepLocations],
  });

  mkdirSync(outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    // Processes that start together must never read half a file.
    writeFileSync(`${path}.${process.pid}`, text);
    renameSync(`${path}.${process.pid}`, path);
  }
  return pathToFileURL(join(outdir, `${name}.mjs`)).href;
}
