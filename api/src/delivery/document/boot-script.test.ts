import { runInNewContext } from 'node:vm';
import { WATCH_SCRIPT } from './boot-script';

test('a shell that fails while the release map is still arriving is reported once it has', async () => {
  const window = new EventTarget();
  const done = [];
  const document = { readyState: 'loading', cookie: '', getElementById: () => null };
  runInNewContext(WATCH_SCRIPT, {
    AbortController,
    Blob,
    document,
    addEventListener: window.addEventListener.bind(window),
    navigator: { sendBeacon: (_, body) => done.push(body.text().then(JSON.parse)) },
    location: { reload: () => done.push('reload') },
  });

  const filename = '/mfe/shell/1/main.js';
  const error = Object.assign(new Error('No sam@example.test'), { stack: `at ${filename}:2:30` });
  window.dispatchEvent(Object.assign(new Event('error'), { filename, error }));
  expect(done).toEqual([]);

  const shell = { app: 'shell', version: '1' };
  document.readyState = 'interactive';
  document.getElementById = () => ({
    textContent: JSON.stringify({ apps: { shell }, ticket: 't' }),
  });
  window.dispatchEvent(new Event('DOMContentLoaded'));
  expect(await Promise.all(done)).toEqual([
    { ...shell, ticket: 't', failed: true },
    {
      ...shell,
      ticket: 't',
      kind: 'load',
      message: 'Error: No …',
      frames: [{ ...shell, file: 'main.js', line: 2, column: 30 }],
    },
    'reload',
  ]);
});
