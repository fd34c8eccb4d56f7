import { DAY } from '@touchline/shared/contracts';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('testing/serve-demo.ts', import.meta.url));
const SANDBOX_TOKEN = 'for-this-test';
const folder = mkdtempSync(join(tmpdir(), 'touchline-test-'));
const children = [];
let demo;

async function start(env) {
  const child = spawn(process.execPath, ['--import', 'tsx', SCRIPT], {
    env: {
      PORT: '0',
      DATA_DIR: join(folder, 'data'),
      LOG_LEVEL: 'silent',
      SANDBOX_TOKEN,
      SANDBOX_RESET: 'true',
      ...env,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  children.push(kill);
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  return { line: String(line).trim(), kill, exited };
}

const request = (path, body, token = SANDBOX_TOKEN) =>
  fetch(demo.line + path, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
  });
const json = async (...rest) => JSON.parse(await (await request(...rest)).text());
const logIn = async (name) =>
  (await json('/api/auth/login', { email: `${name}@demo.test`, password: 'Demo-pass1!' })).data
    .jwtToken;

beforeAll(async () => {
  demo = await start();
});
afterAll(async () => {
  await Promise.all(children.map((kill) => kill()));
  rmSync(folder, { recursive: true });
});

it('has a login for each kind of user', async () => {
  for (const name of ['player', 'club', 'business', 'host']) {
    expect((await json('/api/users/get', undefined, await logIn(name))).data.email).toBe(
      `${name}@demo.test`,
    );
  }
});

it('shows sent mail, newest first, to the holder of the sandbox token', async () => {
  await request('/api/auth/verifyAccount', { email: 'host@demo.test', forSignup: false });
  await request('/sandbox/inbox.json');
  await request('/api/auth/requestPasswordReset', { email: 'host@demo.test' });

  const mail = (subject) => ({
    to: 'host@demo.test',
    subject: expect.stringMatching(subject),
    text: expect.any(String),
    attachments: [],
  });
  expect(await json('/sandbox/inbox.json?to=HOST@demo.test')).toEqual([
    mail('Reset'),
    mail('code'),
    mail('a payment needs attention'),
    mail('a payment needs attention'),
  ]);
  expect(await (await request('/sandbox/inbox?to=host@demo.test')).text()).toContain(
    `<a href="${demo.line}/reset-password/`,
  );
  expect((await request('/sandbox/inbox.json', undefined, 'wrong')).status).toBe(401);
});

it('tells a second process that the data is in use, and lets it exit', async () => {
  const second = await start();
  expect(second.line).toBe(
    `DATA_DIR ${join(folder, 'data')} is in use by another Touchline process.`,
  );
  await second.exited;
});

it('keeps acknowledged writes, mail and the moved clock through kill -9', async () => {
  await request('/sandbox/clock', { advanceMs: 2 * DAY });
  await request('/api/auth/verifyAccount', { email: 'kept@example.com' });
  await request('/sandbox/inbox.json');
  const token = await logIn('business');
  await request(
    '/api/users/updatePersonalDetails',
    { firstName: 'Kept', lastName: 'Safe', dateOfBirth: '1990-01-01' },
    token,
  );

  await demo.kill();
  demo = await start();
  expect((await json('/api/users/get', undefined, token)).data.fullName).toBe('Kept Safe');
  expect(await json('/sandbox/inbox.json?to=kept@example.com')).toHaveLength(1);
  expect(Date.parse((await json('/sandbox/clock', { advanceMs: 0 })).data.now)).toBeGreaterThan(
    Date.now() + DAY,
  );
});

it('goes back to how it started on a reset, but keeps what teams have shipped', async () => {
  const found = async ({ lastName }) => (await json(`/api/talent/search?q=${lastName}`)).data;
  const payers = () =>
    JSON.parse(readFileSync(join(folder, 'data/sandbox/stripe.json'), 'utf8')).customers;
  const release = readFileSync(join(folder, 'data/release-token'), 'utf8');
  const makeToken = () =>
    request('/api/releases/createToken', { name: 'team', apps: ['mfe-auth'] }, release);

  const started = Date.parse((await json('/sandbox/reset', {})).data.now);
  const [player] = (await json('/sandbox/make/club', { option: 1, players: 1 })).data.players;
  expect((await found(player)).totalCount).toBe(1);
  expect((await makeToken()).status).toBe(200);
  await request('/api/auth/verifyAccount', { email: 'gone@example.com' });
  await request('/sandbox/clock', { advanceMs: 2 * DAY });
  expect(payers()).toHaveLength(3);

  expect(Date.parse((await json('/sandbox/reset', {})).data.now) - started).toBeLessThan(DAY);
  expect((await found(player)).totalCount).toBe(0);
  expect(await json('/sandbox/inbox.json?to=gone@example.com')).toEqual([]);
  expect(payers()).toHaveLength(2);
  expect((await makeToken()).status).toBe(409);
  expect((await request('/sandbox/reset', {}, 'wrong')).status).toBe(401);
});

it('empties on request, but for its host and reference lists, until the next reset', async () => {
  const listed = async () => (await json('/api/talent/search')).data.totalCount;
  expect((await request('/sandbox/reset', { empty: true })).status).toBe(200);

  const host = await logIn('host');
  expect(await listed()).toBe(0);
  expect((await json('/api/people/list', {}, host)).data.totalCount).toBe(1);
  expect((await json('/api/hostRequests/list?view=all', undefined, host)).data.list).toEqual([]);
  await request('/sandbox/make/player', {});
  expect(await listed()).toBe(1);

  await request('/sandbox/reset', {});
  expect(await listed()).toBeGreaterThan(1);
});

it('says in one line that a port is busy', async () => {
  const { port } = new URL(demo.line);
  const { line } = await start({ PORT: port, DATA_DIR: join(folder, 'other'), DEMO_DATA: 'false' });
  expect(line).toBe(`PORT ${port} is in use. Stop what is using it, or set another PORT.`);
});
