import { createHash } from 'node:crypto';
import {
  MANIFEST_FILE,
  MANIFEST_FORMAT,
  SERVER_BUNDLE_FILE,
  type Manifest,
} from '@touchline/shared/contracts/releases/manifest';
import { containerOf, isStylesheet, SHELL } from '@touchline/shared/contracts/releases/release-map';
import webpack, { type Compilation, type Compiler } from 'webpack';
import { chunkNameOf, REMOTE_ENTRY_FILE } from './federation';
import { globalSelectorsIn } from './global-selectors';
import type { Plan } from './plan';
import { referencesIn } from './references';
import { shapesOf } from './shapes';

const integrityOf = (bytes: Buffer) =>
  `sha256-${createHash('sha256').update(bytes).digest('base64')}`;

/** Writes the plan, with the files that webpack made of it, as the app's manifest. */
export const manifestPlugin = (plan: Plan) => (compiler: Compiler) => {
  compiler.hooks.thisCompilation.tap('manifest', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: 'manifest', stage }, () => {
      const json = JSON.stringify(manifestOf(plan, compilation), null, 2);
      compilation.emitAsset(MANIFEST_FILE, new webpack.sources.RawSource(json));
    });
  });
};

function manifestOf(plan: Plan, compilation: Compilation): Manifest {
  const { appDirectory, outputDirectory, code, needs, ...facts } = plan;
  const { links, slots, words } = referencesIn(code);
  const assets = compilation
    .getAssets()
    // Source maps and the server bundle are left out, since the site serves all of `files`.
    .filter(({ info }) => !info.development)
    .map(({ name, source }) => ({ name, bytes: source.buffer() }));
  const filesOf = (chunkName: string) =>
    compilation.namedChunkGroups.get(chunkName)?.getFiles() ?? [];
  const withFiles = <Part extends { module?: string }>(part: Part) => ({
    ...part,
    files: part.module ? filesOf(chunkNameOf(part.module)) : [],
  });
  const isShell = plan.app === SHELL;
  const serverBundle = compilation.getAsset(SERVER_BUNDLE_FILE)?.source.buffer();

  return {
    format: MANIFEST_FORMAT,
    ...facts,
    entry: isShell ? filesOf('main') : [REMOTE_ENTRY_FILE],
    files: Object.fromEntries(assets.map(({ name, bytes }) => [name, integrityOf(bytes)])),
    serverBundle: serverBundle && integrityOf(serverBundle),
    routes: plan.routes.map(withFiles),
    fills: plan.fills?.map(withFiles),
    slots,
    links,
    needs: { ...needs, shapes: shapesOf(needs.calls, words) },
    globalSelectors: assets
      .filter(({ name }) => !isShell && isStylesheet(name))
      .flatMap(({ bytes }) => globalSelectorsIn(bytes, containerOf(plan))),
  };
}
