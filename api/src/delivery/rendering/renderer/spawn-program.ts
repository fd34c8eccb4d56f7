import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PERMISSION_MODEL = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** Starts the renderer's program with no settings, and no right to files, processes, workers or addons. */
export function spawnProgram(heapMegabytes: number) {
  const flags = [
    PERMISSION_MODEL,
    // Otherwise `URL.constructor('return process')()` leads out of a bundle's realm.
    '--disallow-code-generation-from-strings',
    `--max-old-space-size=${heapMegabytes}`,
    '--max-semi-space-size=8',
    '--no-warnings',
    '--input-type=module',
  ];
  const child = spawn(process.execPath, flags, {
    env: { TZ: 'UTC' },
    cwd: '/',
    stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
  });
  // A process that did not start says so itself.
  child.stdin?.on('error', () => undefined);
  child.stdin?.end(readFileSync(join(import.meta.dirname, 'program.js')));
  return child;
}
