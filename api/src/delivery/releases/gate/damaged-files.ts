import { SERVER_BUNDLE_FILE } from '@touchline/shared/contracts/releases/manifest';
import { labelOf } from '@touchline/shared/contracts/releases/release-map';
import type { Disk } from 'flydrive';
import { isOutage } from '../../../kernel';
import { encodingsOf, integrityOf } from '../encodings';
import type { Published } from '../published';
import { readServerBundle } from '../server-bundle';

/** A store that is down has not lost anything. */
function unlessOutage(error: unknown): false {
  if (isOutage(error)) throw error;
  return false;
}

/** Reads back every stored form of a version's files, and names those that no longer match their hash. */
export async function damagedFiles(storage: Disk, build: Published): Promise<string[]> {
  const { manifest, folder } = build;
  const isWhole = async (file: string, hash: string) => {
    for (const { suffix, decode } of encodingsOf(file)) {
      const stored = await storage.getBytes(`${folder}/${file}${suffix}`);
      if (integrityOf(await decode(Buffer.from(stored))) !== hash) return false;
    }
    return true;
  };

  const checks = new Map<string, Promise<unknown>>(
    Object.entries(manifest.files).map(([file, hash]) => [file, isWhole(file, hash)]),
  );
  if (build.hasServerBundle) checks.set(SERVER_BUNDLE_FILE, readServerBundle(storage, build));

  const problems = await Promise.all(
    [...checks].map(async ([file, check]) =>
      (await check.catch(unlessOutage))
        ? []
        : `${file} of ${labelOf(manifest)} is missing or altered in the file store. Restore it, or raise the app's package version and publish again.`,
    ),
  );
  return problems.flat();
}
