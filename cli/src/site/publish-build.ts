import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCE_COMMIT_FILE } from '@touchline/shared/contracts/releases/source-commit';
import { zipSync } from 'fflate';
import type { SiteAddress } from './address';
import { callSite } from './call-site';
import { readSourceCommit } from './read-source-commit';

export async function publishBuild(directory: string, site?: SiteAddress) {
  const files = readdirSync(directory).map(
    (name) => [name, readFileSync(join(directory, name))] as const,
  );
  const source = await readSourceCommit(directory);
  if (source) files.push([SOURCE_COMMIT_FILE, Buffer.from(JSON.stringify(source))]);
  return publishZip(new Blob([zipSync(Object.fromEntries(files))]), site);
}

export async function publishZip(file: Blob, site?: SiteAddress) {
  const published = await callSite('POST /releases/publish', {}, { file, site });
  for (const warning of published.warnings ?? []) console.error(warning);
  return published;
}
