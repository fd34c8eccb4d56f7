import { developmentOutput } from '@touchline/cli/dev/development-output';
import {
  developmentPort,
  planDevelopment,
  startDevelopmentServer,
} from '@touchline/cli/dev/development-server';
import { dataDirectory } from '@touchline/cli/site/address';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import getPort from 'get-port';
import { announce } from '../site/run-demo';
import { developmentDocument } from './development-document';
import { keepApiRunning } from './keep-api-running';

/**
 * The dev server takes the site's port. It serves the document and development builds of the
 * shell and one app, and hands everything else, the other remotes included, to the demo site.
 */
export async function runDevServer(root: string, app: string): Promise<void> {
  const port = await developmentPort(3000);
  const url = `http://localhost:${port}`;
  const sitePort = String(await getPort());
  const siteUrl = `http://localhost:${sitePort}`;
  const logins = await keepApiRunning(root, {
    PORT: sitePort,
    PUBLIC_URL: url,
    DATA_DIR: dataDirectory(),
  });

  const plans = await planDevelopment(root, [...new Set([SHELL, app])]);
  await startDevelopmentServer(plans, app, {
    port,
    proxy: [{ context: () => true, target: siteUrl }],
    setupMiddlewares: (middlewares, server) => [
      developmentDocument({ root, siteUrl, plans, readOutput: () => developmentOutput(server) }),
      ...middlewares,
    ],
  });
  announce(url, logins);
}
