import { MANIFEST_FILE, SERVER_BUNDLE_FILE } from '@touchline/shared/contracts/releases/manifest';
import { labelOf } from '@touchline/shared/contracts/releases/release-map';
import { SOURCE_COMMIT_FILE } from '@touchline/shared/contracts/releases/source-commit';
import { strToU8, zipSync } from 'fflate';
import { Readable } from 'node:stream';
import { only, Refusal, route } from '../../kernel';
import { requireApps, requireDeployer } from './deployer';
import { damagedFiles } from './gate/damaged-files';
import { requirePublished } from './published';
import { readServerBundle } from './server-bundle';
import { readSourceMap } from './source-maps';

export const download = route('GET /releases/download', {
  access: 'deployer',
  async handle({ input, request }, context) {
    const { db, storage } = context;
    requireApps(await requireDeployer(context, request), [input.app]);
    const build = only(await requirePublished(db, [input]));
    const damage = await damagedFiles(storage, build);
    if (damage.length > 0) throw new Refusal('conflict', ...damage);

    const files: Record<string, Uint8Array> = {
      [MANIFEST_FILE]: strToU8(JSON.stringify(build.manifest)),
    };
    if (build.source) files[SOURCE_COMMIT_FILE] = strToU8(JSON.stringify(build.source));
    for (const name of Object.keys(build.manifest.files)) {
      files[name] = await storage.getBytes(`${build.folder}/${name}`);
      const map = await readSourceMap(storage, build.folder, name);
      if (map) files[`${name}.map`] = strToU8(map);
    }
    if (build.hasServerBundle)
      files[SERVER_BUNDLE_FILE] = strToU8(await readServerBundle(storage, build));
    // Compressing would hold up every other request.
    const zip = zipSync(files, { level: 0 });
    return {
      name: `${labelOf(input)}.zip`,
      type: 'application/zip',
      stream: () => Readable.from([zip]),
    };
  },
});
