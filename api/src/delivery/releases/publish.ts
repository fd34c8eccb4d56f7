import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { only, Refusal, route, type Context } from '../../kernel';
import { requireApps, requireDeployer, type Deployer } from './deployer';
import { encodingsOf } from './encodings';
import { findPublished } from './published';
import { readBuild, type OpenedBuild } from './read-build';
import { acceptServerBundle } from './server-bundle';
import { storeSourceMap } from './source-maps';
import { appVersions } from './tables';

export const publish = route('POST /releases/publish', {
  access: 'deployer',
  async handle({ files: [upload], request }, context) {
    const deployer = await requireDeployer(context, request);
    if (!upload) throw new Refusal('invalid', "file is required: a zip of the build's folder.");

    const build = readBuild(await readFile(upload.path));
    const { app, version } = build.manifest;
    requireApps(deployer, [app]);
    const find = () => findPublished(context.db, [build.manifest]);

    const isNew = (await find()).length === 0 && (await addVersion(context, deployer, build));
    const warning = await acceptServerBundle(context, deployer, only(await find()), build);
    return { app, version, isNew, ...(warning && { warnings: [warning] }) };
  },
});

/** False if another publisher got there first. */
async function addVersion(context: Context, deployer: Deployer, build: OpenedBuild) {
  const { db, clock, storage } = context;
  const { manifest, source } = build;
  const { app, version } = manifest;
  const folder = `mfe/${app}/${version}/${randomUUID()}`;
  const sizes = await store(context, folder, build).catch(async (error: unknown) => {
    await storage.deleteAll(folder);
    throw error;
  });

  // If this fails the files stay, since the row may have been committed before the connection fell.
  const now = clock.now();
  const inserted = await db
    .insert(appVersions)
    .values({
      app,
      version,
      manifest,
      sizes,
      folder,
      source,
      publishedBy: deployer.name,
      publishedAt: now,
      lastServedAt: now,
    })
    .onConflictDoNothing()
    .returning({ app: appVersions.app });
  if (inserted.length === 0) await storage.deleteAll(folder);
  return inserted.length > 0;
}

/** Stores each file in each of its encodings, and gives its size in the best. */
async function store({ storage }: Context, folder: string, { files, sourceMaps }: OpenedBuild) {
  for (const [script, map] of sourceMaps) await storeSourceMap(storage, folder, script, map);

  const sizes: Record<string, number> = {};
  for (const [name, bytes] of files) {
    for (const { suffix, encode } of encodingsOf(name)) {
      const encoded = await encode(Buffer.from(bytes));
      await storage.put(`${folder}/${name}${suffix}`, encoded);
      sizes[name] ??= encoded.length;
    }
  }
  return sizes;
}
