import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { program, type Command } from 'commander';
import { run } from '../bin/run.js';

/**
 * A file in `commands/` adds its verbs to the program. Every verb loads them all, so each imports
 * its heavy parts on use: a rollback must not wait for the build tools.
 */
interface CommandModule {
  default: (program: Command) => void;
}

program.name('touchline').description('Run a Touchline site, and ship its apps.');

const commands = join(import.meta.dirname, 'commands');
for (const file of readdirSync(commands).filter((name) => !name.includes('.test.'))) {
  const module = (await import(pathToFileURL(join(commands, file)).href)) as CommandModule;
  module.default(program);
}

await run(program);
