import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { touchline } from './api-process.js';
import { scratchFolder } from './scratch.js';
import { shellWith } from './user-shell.js';

/**
 * A team outside the checkout, which has only the site's address and a token for its app. It has a
 * cache of its own, so it downloads every package.
 */
export async function newTeam(site, name, home = scratchFolder()) {
  const token = (await touchline(site.env, 'token', 'create', name, name, '--server-code')).trim();
  const run = shellWith({
    TOUCHLINE_URL: site.url,
    TOUCHLINE_TOKEN: token,
    npm_config_cache: join(home, 'npm-cache'),
  });
  const root = join(home, name);

  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  return {
    root,
    write,
    edit: (path, change) => write(path, change(readFileSync(join(root, path), 'utf8'))),
    run: (...command) => run(root, ...command),
    touchline: (...args) => run(root, 'npx', '--no', 'touchline', ...args),
    megabytes: async () => parseInt(await run(root, 'du', '-sm', 'node_modules')),

    /** The manual's two commands. */
    async makeRepository() {
      const tarballs = `${site.url}/api/releases/packages/{cli,shared}.tgz`;
      await run(home, 'curl', '-fO', '--oauth2-bearer', token, tarballs);
      const packages = ['-p', './cli.tgz', '-p', './shared.tgz'];
      await run(home, 'npx', '-y', ...packages, 'touchline', 'new', name, '--standalone', name);
    },
  };
}
