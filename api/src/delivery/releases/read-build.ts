import {
  manifest as manifestSchema,
  MANIFEST_FILE,
  SERVER_BUNDLE_FILE,
  type Manifest,
} from '@touchline/shared/contracts/releases/manifest';
import {
  SOURCE_COMMIT_FILE,
  sourceCommit,
  type SourceCommit,
} from '@touchline/shared/contracts/releases/source-commit';
import { unzipSync } from 'fflate';
import { MEGABYTE, Refusal, validate } from '../../kernel';
import { integrityOf } from './encodings';

/** An unpacked build's limits. */
const BUILD_LIMITS = { bytes: 25 * MEGABYTE, files: 1000 };

export interface OpenedBuild {
  manifest: Manifest;
  source?: SourceCommit;
  files: Map<string, Uint8Array>;
  /** By the name of their script. */
  sourceMaps: Map<string, Uint8Array>;
  /** A copy from a site that did not take the one in its manifest has none. */
  serverBundle?: Uint8Array;
}

/** Opens an uploaded zip, and holds it to its own manifest. */
export function readBuild(zip: Uint8Array): OpenedBuild {
  const files = new Map(Object.entries(unzip(zip)));
  const manifest = validate(manifestSchema, takeJson(files, MANIFEST_FILE));
  const source = files.has(SOURCE_COMMIT_FILE)
    ? validate(sourceCommit, takeJson(files, SOURCE_COMMIT_FILE))
    : undefined;

  const sourceMaps = new Map<string, Uint8Array>();
  for (const script of Object.keys(manifest.files)) {
    const name = `${script}.map`;
    const map = files.get(name);
    if (!map || name in manifest.files) continue;
    sourceMaps.set(script, map);
    files.delete(name);
  }

  const serverBundle = files.get(SERVER_BUNDLE_FILE);
  files.delete(SERVER_BUNDLE_FILE);
  const isServerBundleAltered = serverBundle && integrityOf(serverBundle) !== manifest.serverBundle;

  const needed = [
    ...Object.keys(manifest.files),
    ...manifest.entry,
    ...[...manifest.routes, ...(manifest.fills ?? [])].flatMap((part) => part.files),
  ];
  const problems = [
    ...[...new Set(needed)]
      .filter((name) => !files.has(name))
      .map((name) => `${name} is missing from the upload.`),
    ...[...files]
      .filter(([name, bytes]) => manifest.files[name] !== integrityOf(bytes))
      .map(([name]) => name)
      .concat(isServerBundleAltered ? SERVER_BUNDLE_FILE : [])
      .map((name) => `${name} is not the file that the manifest lists.`),
  ];
  if (problems.length > 0)
    throw new Refusal('invalid', ...problems, 'Delete .build, and publish again.');
  return { manifest, source, files, sourceMaps, serverBundle };
}

/** The limits are checked on each entry's stated size, which is all that is ever inflated. */
function unzip(zip: Uint8Array) {
  const total = { bytes: 0, files: 0 };
  try {
    return unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (/[/\\]|^\./.test(name))
          throw new Refusal('invalid', `The path ${name} leaves the build's folder.`);
        total.bytes += Math.max(size, originalSize);
        total.files += 1;
        if (total.bytes <= BUILD_LIMITS.bytes && total.files <= BUILD_LIMITS.files) return true;
        throw new Refusal(
          'too-large',
          `A build may have at most ${BUILD_LIMITS.files} files and ${BUILD_LIMITS.bytes / MEGABYTE} MB.`,
        );
      },
    });
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('invalid', 'The upload is not a whole zip file.');
  }
}

/** Reads a file that describes the build, and takes it out of those that are served. */
function takeJson(files: Map<string, Uint8Array>, name: string): unknown {
  const bytes = files.get(name);
  files.delete(name);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal('invalid', `The upload has no readable ${name}.`);
  }
}
