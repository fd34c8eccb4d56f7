import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import getPort from 'get-port';
import { ROOT } from '../platform/testing/site-process.js';
import { launchOwned, scratchFolder } from './harness/scratch.js';
import { shellWith, userEnv } from './harness/user-shell.js';
import { createVisitor } from './harness/visitor.js';

const run = shellWith({});

const versionsIn = (lockFile) =>
  Object.entries(JSON.parse(readFileSync(lockFile, 'utf8')).packages).map(
    ([path, { version }]) => `${path} ${version}`,
  );

/** Installs the package into an empty project, and uses it there. */
async function installAndStart(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run(cwd, 'npm', 'install', '--ignore-scripts', '--no-audit', source);

  const bin = join(cwd, 'node_modules/.bin/touchline');
  const PORT = await getPort();
  const server = await launchOwned(bin, ['start'], { cwd, env: { ...userEnv, PORT } }, /^Ready: /m);
  try {
    const url = `http://localhost:${PORT}`;
    const document = await (await fetch(`${url}/login`)).text();
    const [script] = /\/mfe\/mfe-auth\/[^"]+\.js/.exec(document);
    assert.equal((await fetch(url + script)).status, 200);
    const login = { email: 'player@demo.test', password: 'Demo-pass1!' };
    await createVisitor(url)('POST /auth/login', login);

    const locked = versionsIn(join(ROOT, 'package-lock.json'));
    const installed = versionsIn(
      join(cwd, 'node_modules/touchline/node_modules/.package-lock.json'),
    );
    assert.deepEqual(
      installed.filter((version) => !locked.includes(version)),
      [],
    );

    assert.match(await run(cwd, bin, 'status'), /mfe-auth/);
    assert(existsSync(join(cwd, '.data/database')), 'The data is not in the working directory');
    await assert.rejects(run(cwd, bin, 'publish', 'auth'), /neither a Touchline checkout/);
    await assert.rejects(run(cwd, bin, 'serve'), /JWT_SECRET must be set/);
  } finally {
    await server.stop();
  }
}

/** Runs the command outside the checkout. It needs the npm registry, and git sees only commits. */
export default async function (check) {
  await check('A tarball from npm pack runs touchline start', async () => {
    const folder = scratchFolder();
    const name = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
    await installAndStart(join(folder, name));
  });
  await check('An install from a git URL runs touchline start', async () => {
    const commit = await run(ROOT, 'git', 'rev-parse', 'HEAD');
    await installAndStart(`git+${pathToFileURL(ROOT)}#${commit}`);
  });
}
