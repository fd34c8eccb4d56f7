import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../../platform/testing/site-process.js';

const folders = [];
const running = new Set();

process.once('exit', () => {
  for (const child of running) child.stop('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder, which is removed when this process ends. */
export function scratchFolder() {
  folders.unshift(mkdtempSync(join(tmpdir(), 'touchline-drill-')));
  return folders[0];
}

/** Launches a program, which is killed when this process ends. */
export async function launchOwned(command, args, options, ready) {
  const child = await launch(command, args, options, ready);
  running.add(child);
  child.exited.then(() => running.delete(child));
  return child;
}
