import { filesOfParts } from '@touchline/api/delivery/document';
import { integrityOf } from '@touchline/api/delivery/releases';
import { createRenderer, type Bundle } from '@touchline/api/delivery/rendering';
import type { DevelopmentOutput } from '@touchline/cli/dev/development-output';
import { API_BASE_PATH, SECOND, type CallOutput, type Reply } from '@touchline/shared/contracts';
import { SERVER_BUNDLE_FILE } from '@touchline/shared/contracts/releases/manifest';
import {
  folderOf,
  isStylesheet,
  labelOf,
  SHELL,
  type AppRelease,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const LIMITS = { hangMs: 10 * SECOND, megabytes: 512 };

/** An app in development has the bundle that was just built. Any other has that of its last build. */
function bundleOf(
  root: string,
  output: DevelopmentOutput,
  release: AppRelease,
): Bundle | undefined {
  const code = output.get(release.app)?.serverBundle;
  if (code) return { hash: integrityOf(Buffer.from(code)), read: () => Promise.resolve(code) };
  const path = join(root, '.build', release.app, release.version, SERVER_BUNDLE_FILE);
  return existsSync(path)
    ? { hash: labelOf(release), read: () => readFile(path, 'utf8') }
    : undefined;
}

/** Makes the function that draws a page afresh with the code as it is now, and gives its document's parts. */
export function developmentDrawing(root: string, siteUrl: string) {
  const renderer = createRenderer(LIMITS, console.error);

  async function get(request: string) {
    const response = await fetch(siteUrl + API_BASE_PATH + request);
    return { httpStatus: response.status, body: (await response.json()) as Reply<unknown> };
  }

  return async (map: ReleaseMap<AppRelease>, address: string, output: DevelopmentOutput) => {
    const configuration = (await get('/configuration')).body
      .data as CallOutput<'GET /configuration'>;
    const bundles: Record<string, Bundle> = {};
    for (const release of Object.values(map.apps)) {
      const bundle = bundleOf(root, output, release);
      if (bundle) bundles[release.app] = bundle;
    }
    const page = await renderer.draw({ page: { address, configuration, map }, bundles, get });
    if (!page) return undefined;

    const { html, css, drawing } = page;
    const shell = Object.values(map.apps).filter(({ app }) => app === SHELL);
    const owners = [
      ...shell.map((release) => ({ release, files: [] })),
      ...filesOfParts(map, drawing.parts),
    ];
    // Linked, since hot reloading replaces only a link.
    const links = owners.flatMap(({ release, files }) =>
      (output.get(release.app)?.sheets ?? files.filter(isStylesheet)).map(
        (file) => folderOf(release) + file,
      ),
    );
    const sheets = [...[...new Set(links)].map((href) => ({ href })), { css }];
    return { drawn: { html, sheets }, data: { configuration, drawing } };
  };
}
