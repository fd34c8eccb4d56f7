import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';

/**
 * A file in `commands/` adds its verbs to the program. Every verb loads them all, so each imports
 * its heavy parts on use: a rollback must not wait for the build tools.
 */
interface CommandModule {
  default: (program: Command) => void;
}

/** Adds the verbs of a folder, which by default are those that ship apps. */
export async function addVerbs(program: Command, folder = join(import.meta.dirname, 'commands')) {
  const loading = readdirSync(folder)
    .filter((name) => !name.includes('.test.'))
    .map((name) => import(pathToFileURL(join(folder, name)).href) as Promise<CommandModule>);
  for (const module of await Promise.all(loading)) module.default(program);
}
