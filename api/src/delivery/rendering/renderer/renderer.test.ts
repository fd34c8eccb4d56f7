import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRenderer } from './create-renderer';
import { RendererProcess } from './renderer-process';
import { spawnProgram } from './spawn-program';

const LIMITS = { hangMs: 60_000, megabytes: 160 };
const opened = [];
afterEach(() => opened.splice(0).forEach((stop) => stop()));

function start(limits) {
  const faults = [];
  const renderer = new RendererProcess({ ...LIMITS, ...limits }, (fault) => faults.push(fault));
  opened.push(() => renderer.stop());
  return Object.assign(renderer, { faults });
}

const bundle = (code) => ({ hash: randomUUID(), read: jest.fn(async () => code) });
const shell = (body) =>
  bundle(
    `module.exports = { singletons: { react: 'shared' }, drawPage: async (page) => { ${body} } };`,
  );
const job = (bundles, get) => ({ page: { address: '/' }, bundles, get });
const WORKING = job({ shell: shell('return page.address') });

test('a bundle is sent once, and a remote is given the singletons and nothing else', async () => {
  const renderer = start();
  const bundles = {
    shell: shell(
      `return Promise.all(['mfe-a', 'mfe-old'].map((app) => page.loadModule({ app }, './page')))`,
    ),
    'mfe-a': bundle(`module.exports.modules = { './page': () => require('react') }`),
  };
  const pages = await Promise.all([1, 2, 3].map(() => renderer.draw(job(bundles))));
  expect(pages).toEqual(Array(3).fill(['shared', null]));
  expect(bundles['mfe-a'].read).toHaveBeenCalledTimes(1);

  const greedy = { ...bundles, 'mfe-a': bundle(`require('node:fs')`) };
  await expect(renderer.draw(job(greedy))).rejects.toThrow('mfe-a needs node:fs');
});

test('a bundle has no process, network or way to make code', async () => {
  const renderer = start();
  const globals = shell('return [typeof process, typeof fetch, typeof window, typeof URL]');
  expect(await renderer.draw(job({ shell: globals }))).toEqual([
    ...Array(3).fill('undefined'),
    'function',
  ]);
  for (const code of [`URL.constructor('return 1')()`, `await import('node:os')`])
    await expect(renderer.draw(job({ shell: shell(code) }))).rejects.toMatchObject({
      kind: 'threw',
    });
});

test("the process is started under the permission model, with none of the server's settings", async () => {
  const child = spawnProgram(128);
  opened.push(() => child.kill());
  expect(child.spawnargs).toContainEqual(expect.stringMatching(/^--(experimental-)?permission$/));
  expect(child.spawnargs.filter((flag) => flag.startsWith('--allow'))).toEqual([]);
  if (process.platform !== 'linux') return;

  // Linux shows an empty environment until the program has been loaded.
  await once(child, 'message');
  const environment = await readFile(`/proc/${child.pid}/environ`, 'utf8');
  expect(environment.match(/\w+(?==)/g).filter((name) => !name.startsWith('NODE_CHANNEL'))).toEqual(
    ['TZ'],
  );
});

test('a page that throws, is huge or calls without end fails alone', async () => {
  const renderer = start();
  const throwing = renderer.draw(job({ shell: shell(`throw new Error('No window')`) }));
  await expect(throwing).rejects.toThrow(/No window\n.*shell\/server.cjs/);
  await expect(renderer.draw(job({ shell: shell(`return 'x'.repeat(3e6)`) }))).rejects.toThrow(
    'characters long',
  );
  const calling = job({ shell: shell(`for (;;) await page.get('/more')`) }, async () => ({}));
  await expect(renderer.draw(calling)).rejects.toThrow('over 50 calls');
  expect([await renderer.draw(WORKING), renderer.faults]).toEqual(['/', []]);
});

test.each([
  ['hung', 'a loop', 'for (;;);', { hangMs: 300 }],
  ['hung', 'an endless wait', 'await new Promise(() => {})', { hangMs: 300 }],
  ['crashed', 'a timer that throws', 'setTimeout(() => { throw 1; }); await new Promise(() => {})'],
  ['crashed', 'a full heap', 'for (const kept = []; ; ) kept.push(Array(1e6).fill(0.5));'],
])('a process has %s after %s, and is ended', async (kind, _, code, limits = {}) => {
  const renderer = start(limits);
  await expect(renderer.draw(job({ shell: shell(code) }))).rejects.toMatchObject({ kind });
  expect([renderer.isOpen, renderer.faults.length]).toEqual([false, 1]);
});

test('a slow call is not taken for a hang', async () => {
  const renderer = start({ hangMs: 1500 });
  const get = () => new Promise((resolve) => setTimeout(resolve, 1800, 'late'));
  expect(await renderer.draw(job({ shell: shell(`return page.get('/slow')`) }, get))).toBe('late');
});

test('a process that leaks finishes its page, and a later page gets a new one', async () => {
  const faults = [];
  const renderer = createRenderer(LIMITS, (fault) => faults.push(fault));
  opened.push(renderer.close);
  const leaking = job({
    shell: shell('return (globalThis.kept ??= []).push(new Uint8Array(50e6).fill(1))'),
  });
  while (faults.length === 0) expect(await renderer.draw(leaking)).toBeLessThan(5);
  expect(faults).toEqual([expect.stringMatching(/grew to \d+ MB/)]);

  const now = performance.now();
  jest.spyOn(performance, 'now').mockReturnValue(now + 1000);
  expect(await renderer.draw(leaking)).toBe(1);
  jest.restoreAllMocks();
});
