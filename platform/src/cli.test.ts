import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';

const FOLDERS = ['../../cli/src/commands', 'commands'].map((path) =>
  join(import.meta.dirname, path),
);

test('declaring the verbs loads no library but commander, so that a rollback starts quickly', async () => {
  const libraries = [];
  function leaveOut({ path, kind, importer }) {
    const isOwn = kind === 'entry-point' || /^(\.|@touchline\/)/.test(path);
    if (kind === 'dynamic-import' || isBuiltin(path) || path === 'commander')
      return { external: true };
    if (isOwn) return undefined;
    libraries.push(`${importer} imports ${path}`);
    return { external: true };
  }
  await build({
    entryPoints: FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file))),
    plugins: [{ name: 'own', setup: (bundler) => bundler.onResolve({ filter: /./ }, leaveOut) }],
    bundle: true,
    format: 'esm',
    platform: 'node',
    outdir: 'unwritten',
    write: false,
  });

  expect(libraries).toEqual([]);
});
