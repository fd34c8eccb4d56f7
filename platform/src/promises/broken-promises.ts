import { apiCompare } from 'api-smart-diff';
import semver from 'semver';

export interface TypeReport {
  version: string;
  lines: string[];
}

/** Adding to `shared` is free. Changing or removing a signature needs a higher version. */
export function brokenTypes(promised: TypeReport, current: TypeReport): string[] {
  if (semver.gt(current.version, promised.version)) return [];
  return promised.lines
    .filter((line) => !current.lines.includes(line))
    .map(
      (line) => `Raise the version in shared/package.json, since this has changed or gone: ${line}`,
    );
}

/** No version excuses these: remotes that were built against the old document are still live. */
export function brokenCalls(promised: object, current: object): string[] {
  return apiCompare(promised, current)
    .diffs.filter(({ type }) => type === 'breaking')
    .map(({ action, path }) => `A breaking change to the API (${action}): ${path.join(' ')}`);
}
