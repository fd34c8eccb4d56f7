import * as paths from '@touchline/shared/contracts/paths';
import { SERVICE_WORKER_PATH } from '@touchline/shared/contracts/push/notice';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../../../kernel';
import { drawIcon, ICONS, INK, type Icon } from './icons';
import { SERVICE_WORKER } from './service-worker';

export const WEB_MANIFEST_PATH = '/site.webmanifest';

const listed = ({ path, size }: Icon, purpose = 'any') => ({
  src: path,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** Serves what a browser needs to install the site: its manifest, icons and service worker. */
export function serveInstalling(app: FastifyInstance, context: Context): void {
  app.get(WEB_MANIFEST_PATH, (_, reply) =>
    reply
      .type('application/manifest+json')
      .header('cache-control', 'public, max-age=3600')
      .send({
        id: paths.home,
        name: context.settings.SITE_NAME,
        short_name: context.settings.SITE_NAME,
        lang: 'en-GB',
        start_url: paths.dashboard,
        scope: paths.home,
        display: 'standalone',
        theme_color: INK,
        background_color: INK,
        icons: [listed(ICONS.small), listed(ICONS.large), listed(ICONS.maskable, 'maskable')],
      }),
  );

  app.get(SERVICE_WORKER_PATH, (_, reply) =>
    reply.type('text/javascript').header('cache-control', 'no-cache').send(SERVICE_WORKER),
  );

  for (const icon of Object.values(ICONS)) {
    let drawn: Buffer | undefined;
    app.get(icon.path, async (_, reply) => {
      drawn ??= await drawIcon(icon);
      return reply.type('image/png').header('cache-control', 'public, max-age=86400').send(drawn);
    });
  }
}
