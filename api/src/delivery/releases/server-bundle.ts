import { SERVER_BUNDLE_FILE } from '@touchline/shared/contracts/releases/manifest';
import { labelOf } from '@touchline/shared/contracts/releases/release-map';
import type { Disk } from 'flydrive';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Context } from '../../kernel';
import type { Deployer } from './deployer';
import { integrityOf } from './encodings';
import { isOneOf, type Published } from './published';
import type { OpenedBuild } from './read-build';
import { appVersions } from './tables';

// No name in a manifest can hold a slash, so nothing in this folder is ever served.
const keyOf = ({ folder }: Published) => `${folder}/private/${SERVER_BUNDLE_FILE}.gz`;

/**
 * Stores an upload's server bundle, if its publisher may ship one, and otherwise says why the version
 * will not be drawn. So publishing a version again with that right adds what the first time left out.
 */
export async function acceptServerBundle(
  { db, storage }: Context,
  deployer: Deployer,
  published: Published,
  { serverBundle, manifest: uploaded }: OpenedBuild,
): Promise<string | undefined> {
  const { manifest, hasServerBundle } = published;
  if (hasServerBundle || !uploaded.serverBundle) return undefined;

  const notDrawn = `${labelOf(manifest)} will be drawn only in browsers`;
  if (deployer.serverCode === false)
    return `${notDrawn}: the token '${deployer.name}' may not ship server code. Publish it again with one made by touchline token create --server-code.`;
  if (!serverBundle) return `${notDrawn}: the upload has no ${SERVER_BUNDLE_FILE}.`;
  if (uploaded.serverBundle !== manifest.serverBundle)
    return `${notDrawn}: it was first published with another ${SERVER_BUNDLE_FILE}. Raise the app's package version and publish again.`;

  await storage.put(keyOf(published), await promisify(gzip)(serverBundle));
  await db
    .update(appVersions)
    .set({ hasServerBundle: true })
    .where(isOneOf([manifest]));
  return undefined;
}

/** A version's server bundle, checked against its manifest. */
export async function readServerBundle(storage: Disk, published: Published): Promise<string> {
  const bytes = await promisify(gunzip)(await storage.getBytes(keyOf(published)));
  if (integrityOf(bytes) === published.manifest.serverBundle) return bytes.toString();
  throw new Error(`The server bundle of ${labelOf(published.manifest)} has been altered.`);
}
