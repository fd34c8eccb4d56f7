import { randomBytes } from 'node:crypto';
import { ACCESS_RULES, LAYOUTS, MENUS } from '@touchline/shared/contracts';
import { strToU8, zipSync } from 'fflate';
import { integrityOf } from '../encodings';

export const aRoute = (path, overrides) => ({
  path,
  layout: 'public',
  access: 'public',
  title: 'A Page',
  module: './page',
  files: ['page.js'],
  ...overrides,
});

export const offers = (singletons) => ({
  singletons: {
    react: { version: '19.3.1', exports: [] },
    '@touchline/shared/session': { version: '1.0.0', exports: ['useUser', 'useFlag'] },
    '@touchline/shared/slots': { version: '1.0.0', exports: ['Slot'] },
    ...singletons,
  },
  layouts: LAYOUTS,
  accessRules: ACCESS_RULES,
  menus: MENUS,
});

/** A script that brotli cannot make smaller than this. */
export const scriptOf = (bytes) => randomBytes(bytes);

/** The zip of a small build that passes the gate, unless the overrides break it. `extra` is not in its manifest. */
export function aBuild(app, { contents, extra, serverCode, ...overrides } = {}) {
  const version = randomBytes(6).toString('hex');
  const files = {
    'entry.js': strToU8(`// entry ${version}`),
    'page.js': strToU8(`// page ${version}`),
    ...contents,
  };
  const manifest = {
    format: 1,
    app,
    version,
    packageVersion: '0.0.3',
    entry: ['entry.js'],
    files: Object.fromEntries(
      Object.entries(files).map(([name, bytes]) => [name, integrityOf(bytes)]),
    ),
    routes: app === 'shell' ? [] : [aRoute(`/${app}`)],
    serverBundle: serverCode && integrityOf(strToU8(serverCode)),
    globalSelectors: [],
    needs: { singletons: {}, calls: [] },
    offers: app === 'shell' ? offers() : undefined,
    ...overrides,
  };
  const zip = zipSync({
    ...files,
    ...(serverCode && { 'server.cjs': strToU8(serverCode) }),
    ...extra,
    'manifest.json': strToU8(JSON.stringify(manifest)),
  });
  return { app, version: manifest.version, zip };
}

/** The registry's calls, as a holder of the release token makes them. */
export function registryOf(site, deployer = site.deployer()) {
  async function publish(app, overrides) {
    const { zip, version } = aBuild(app, overrides);
    await deployer.call('POST /releases/publish', {}, { files: [zip] });
    return version;
  }

  return {
    deployer,
    publish,
    /** Publishes a build and releases it, or with `trial` starts it as a canary. */
    async ship(app, overrides, trial) {
      const version = await publish(app, overrides);
      await deployer.call('POST /releases/release', { versions: { [app]: version }, ...trial });
      return version;
    },
    versionFor: async (app, browser = site.visitor()) =>
      (await browser.call('GET /releases/current')).apps[app]?.version,
  };
}
