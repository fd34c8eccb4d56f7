import type { Command } from 'commander';
import { devOnSite, type DevOptions } from '@touchline/cli/commands/dev';
import { findCheckout, findRoot, requireApp, standaloneAt } from '@touchline/cli/workspace';
import { compileServer } from '../../bin/compile-server.js';
import type { Sandbox } from '../site/run-demo';

export default function (program: Command): void {
  program
    .command('start')
    .description('build what changed and serve the demo site, with its sandbox')
    .action(async () => {
      const { announce, runDemo } = await import('../site/run-demo');
      const loadCompiled = async () => (await import(await compileServer('demo'))) as Sandbox;
      const { url, logins } = await runDemo(loadCompiled);
      announce(url, logins);
    });

  // A checkout has a site of its own, so here `--site` may be left out.
  program.commands
    .find((command) => command.name() === 'dev')
    ?.description('serve the demo site with one app, and the API, reloading as you edit')
    .action(async (app: string, options: DevOptions) => {
      if (options.site !== undefined || standaloneAt(findCheckout() ?? '.'))
        return devOnSite(app, options);
      const root = findRoot();
      const name = requireApp(root, app);
      const { runDevServer } = await import('../dev/run-dev-server');
      await runDevServer(root, name);
    });
}
