// `npm run e2e`. The options are described in docs/testing.md.
import '../../platform/bin/install.js';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CYPRESS_DIRECTORY, installCypress } from './install-cypress.js';

const { ROOT, startSite, TOUCHLINE } = await import('../../platform/testing/site-process.js');

const { values: options } = parseArgs({
  options: {
    url: { type: 'string' },
    app: { type: 'string' },
    candidate: { type: 'string' },
    spec: { type: 'string' },
    smoke: { type: 'boolean' },
    nginx: { type: 'boolean' },
    open: { type: 'boolean' },
    reset: { type: 'boolean' },
    'other-browsers': { type: 'boolean' },
  },
});

/** A journey names the remotes that it crosses in a first line `// Apps: ...`. One that names none always runs. */
function touches(spec, app) {
  const declared = readFileSync(join(CYPRESS_DIRECTORY, spec), 'utf8').match(/^\/\/ Apps: (.*)/);
  return (
    !app ||
    app === 'shell' ||
    !declared ||
    declared[1].split(', ').some((name) => [app, `mfe-${app}`].includes(name))
  );
}

const specs = (options.smoke ? ['smoke'] : ['smoke', 'e2e'])
  .flatMap((folder) =>
    readdirSync(join(CYPRESS_DIRECTORY, folder)).map((file) => `${folder}/${file}`),
  )
  .filter((spec) => spec.includes(options.spec ?? '') && touches(spec, options.app));
if (specs.length === 0) throw new Error('No journey matches those options.');
if (options.candidate && !options.url)
  throw new Error('--candidate needs the --url of the site that it is published on.');

if (options['other-browsers'] && options.url)
  throw new Error('--other-browsers runs only on a fresh site. Leave out --url.');

/** Runs a program to its end, unless an earlier one failed. So a failure is the last thing printed. */
async function run(command, args, spawnOptions) {
  if (process.exitCode) return;
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...spawnOptions });
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exitCode = code ?? 1;
}

process.env.CYPRESS_CRASH_REPORTS = '0';
installCypress();

const isWholeRun = !['url', 'app', 'spec', 'smoke', 'open'].some((name) => options[name]);
const typeCheck =
  isWholeRun && run('npm', ['run', '--silent', 'types'], { cwd: CYPRESS_DIRECTORY });
// The browser checks start from copies of this site, as it was before the journeys.
const SEEDED_DEMO = mkdtempSync(join(tmpdir(), 'touchline-seeded-'));
process.once('exit', () => rmSync(SEEDED_DEMO, { recursive: true }));

const ownSettings = { SANDBOX_RESET: 'true', RELEASE_TOKEN: randomUUID() };
const site = options.url
  ? undefined
  : await startSite({ behindNginx: options.nginx, env: ownSettings });
try {
  if (isWholeRun) await site.copyTo(SEEDED_DEMO);
  await typeCheck;
  const url = options.url ?? site.url;
  if (options['other-browsers'])
    await run('xvfb-run', [
      '-a',
      process.execPath,
      '--test-reporter=spec',
      'cypress/other-browsers/journey.js',
      url,
    ]);

  const flags = [
    `--url=${url}`,
    options.candidate && `--candidate=${options.candidate}`,
    (site || options.reset) && '--reset',
    options.open && '--open',
  ];
  await run(process.execPath, [TOUCHLINE, 'e2e', ...flags.filter(Boolean), ...specs], {
    env: { ...process.env, CYPRESS_releaseToken: site?.env.RELEASE_TOKEN },
  });
} finally {
  await site?.stop();
}

// What Cypress cannot do: several tabs, the content security policy, failing servers and the release drill.
if (isWholeRun) {
  const config = 'platform/testing/browser/jest.config.js';
  await run('npm', ['run', 'jest', '--', '--config', config], {
    env: { ...process.env, SEEDED_DEMO },
  });
}
