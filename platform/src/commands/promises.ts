import type { Command } from 'commander';
import { findRoot } from '../workspace';

export default function (program: Command): void {
  program
    .command('promises')
    .description("check that shared's public types and the API still keep what they promised")
    .option('--update', 'record what has been added')
    .action(async ({ update = false }: { update?: boolean }) => {
      const { checkPromises } = await import('../promises/check-promises');
      checkPromises(findRoot(), update);
    });
}
