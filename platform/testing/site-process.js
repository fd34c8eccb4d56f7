import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';

export const ROOT = join(import.meta.dirname, '../..');
export const commandIn = (checkout) => join(checkout, 'platform/bin/touchline.js');
export const TOUCHLINE = commandIn(ROOT);

/** Settings with which a page is drawn however busy the machine is. */
export const ALWAYS_DRAWN = { RENDER_WAIT_MS: '20000' };

/** Starts a program and resolves once it prints `ready`. It rejects, with the output, if it exits first. */
export async function launch(command, args, options, ready) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';
  let isReady = false;
  await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      if ((isReady ||= ready.test(output))) resolve();
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(output)), reject);
  });
  return {
    pid: child.pid,
    exited,
    output: () => output,
    stop: (signal) => (child.kill(signal), exited),
  };
}

/** Runs the real nginx.conf on free loopback ports, in a folder of its own. `apiPort` may be a list. */
export async function startNginx({ port, apiPort, tls = '', loadBalancer = '' }) {
  const folder = mkdtempSync(join(tmpdir(), 'touchline-nginx-'));
  // Started by root, nginx runs its workers as another user.
  chmodSync(folder, 0o755);
  const conf = readFileSync(join(ROOT, 'nginx.conf'), 'utf8')
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace(/server 127\.0\.0\.1:3000.*/, (line) =>
      [apiPort]
        .flat()
        .map((each) => line.replaceAll('3000', each))
        .join('\n'),
    )
    .replace('error_log stderr', 'error_log stderr notice');
  writeFileSync(join(folder, 'nginx.conf'), conf);
  if (tls) writeFileSync(join(folder, 'tls.conf'), tls);
  if (loadBalancer) writeFileSync(join(folder, 'load-balancer.conf'), loadBalancer);

  const args = ['-p', folder, '-c', join(folder, 'nginx.conf'), '-g', 'daemon off;'];
  const nginx = await launch('nginx', args, {}, /start worker process/);
  const remove = () => rmSync(folder, { recursive: true, force: true });
  return { folder, stop: () => nginx.stop().then(remove) };
}

/**
 * Runs `touchline start`, or another verb that serves, as a user would, on free ports. Its data is
 * fresh, or a copy of the folder `copyOf`.
 */
export async function startSite({
  cwd = ROOT,
  command = TOUCHLINE,
  args = ['start'],
  env: overrides = {},
  behindNginx = false,
  copyOf,
} = {}) {
  const apiPort = await getPort();
  const port = behindNginx ? await getPort() : apiPort;
  const url = `http://localhost:${port}`;
  const dataDirectory = mkdtempSync(join(tmpdir(), 'touchline-data-'));
  if (copyOf) cpSync(copyOf, dataDirectory, { recursive: true });
  const { DATABASE_URL, TOUCHLINE_URL, TOUCHLINE_TOKEN, ...inherited } = process.env;
  const env = {
    ...inherited,
    NODE_ENV: undefined,
    PORT: String(apiPort),
    PUBLIC_URL: url,
    DATA_DIR: dataDirectory,
    ...(behindNginx && { TRUST_PROXY: '127.0.0.1' }),
    ...overrides,
  };

  const serve = () => launch(process.execPath, [command, ...args], { cwd, env }, /^Ready: /m);
  let server = await serve();
  const nginx = behindNginx ? await startNginx({ port, apiPort }) : undefined;

  return {
    url,
    apiPort,
    env,
    dataDirectory,
    output: () => server.output(),
    async restart(signal) {
      await server.stop(signal);
      server = await serve();
    },
    /** Copies the data into a folder, while the server is stopped. */
    async copyTo(folder) {
      await server.stop();
      cpSync(dataDirectory, folder, { recursive: true });
      server = await serve();
    },
    async stop() {
      await Promise.all([server.stop(), nginx?.stop()]);
      rmSync(dataDirectory, { recursive: true });
    },
  };
}
