import { integrityOf } from '@touchline/api/delivery/releases';
import { MANIFEST_FILE, type Manifest } from '@touchline/shared/contracts/releases/manifest';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plan } from '@touchline/cli/build/plan';
import type { SiteAddress } from '@touchline/cli/site/address';
import { callSite } from '@touchline/cli/site/call-site';
import { publishBuild } from '@touchline/cli/site/publish-build';

/** A remote with as many routes and files as a real one, under its own paths, hashes and menu entry. */
function writeLookalike({ outputDirectory }: Plan, app: string, directory: string): Manifest {
  const real = JSON.parse(readFileSync(join(outputDirectory, MANIFEST_FILE), 'utf8')) as Manifest;
  mkdirSync(directory, { recursive: true });

  const files = Object.keys(real.files).map((file) => {
    const bytes = Buffer.from(`/* ${randomUUID()} */`);
    writeFileSync(join(directory, file), bytes);
    return [file, integrityOf(bytes)] as const;
  });
  const icon = real.routes.flatMap(({ menus = [] }) => menus).find((entry) => entry.icon)?.icon;
  const manifest: Manifest = {
    ...real,
    app,
    version: randomUUID().slice(-12),
    files: Object.fromEntries(files),
    serverBundle: undefined,
    fills: undefined,
    links: undefined,
    routes: real.routes.map((route, index) => ({
      ...route,
      path: `/${app}${route.path.replace(/^\*$|^\/$/, `/${index}`)}`,
      serverRendered: undefined,
      menus: index === 0 ? [{ menu: 'settings', label: app, order: 60, icon }] : undefined,
    })),
  };
  writeFileSync(join(directory, MANIFEST_FILE), JSON.stringify(manifest));
  return manifest;
}

/** Publishes and releases lookalikes of the real remotes, in turn, until the site has `total`. */
export async function addRemotes(
  site: SiteAddress,
  remotes: Plan[],
  total: number,
  directory: string,
): Promise<void> {
  const models = Array.from({ length: total }, () => remotes).flat();
  const versions: Record<string, string> = {};
  for (const [index, model] of models.slice(remotes.length, total).entries()) {
    const app = `mfe-team${index}`;
    versions[app] = writeLookalike(model, app, join(directory, app)).version;
    await publishBuild(join(directory, app), site);
  }
  await callSite('POST /releases/release', { versions }, { site });
}
