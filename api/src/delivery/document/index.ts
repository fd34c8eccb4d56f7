import { CLIENT_VERSION_HEADER } from '@touchline/shared/contracts';
import { defineModule, isForAPage } from '../../kernel';
import { liveClientVersion } from '../releases';
import { serveInstalling } from './installing/serve-installing';
import { serveLinkPictures } from './link-pictures/serve-link-pictures';
import { serveLocaleWorker } from './locale-worker';
import { securityHeaders } from './security-headers';
import { servePages } from './serve-pages';
import { serveSitemap } from './serve-sitemap';
import { documentSettings } from './settings';

export { filesOfParts } from './drawn/stylesheets';
export { HEAD_START_SCRIPT } from './head-start-script';
export { OUTCOMES, RENDERING_HEADER } from './outcome';
export { renderDocument } from './render-document';

export default defineModule('document', {
  settings: documentSettings,
  plugin(app, context) {
    app.addHook('onSend', async (request, reply) => {
      if (isForAPage(request)) return;
      const defaults = Object.entries({
        ...securityHeaders(context.settings),
        'cache-control': 'no-store',
      });
      for (const [name, value] of defaults) if (!reply.hasHeader(name)) reply.header(name, value);
      // A reply that is cached for good must not carry a version that will change.
      const isUncached = reply.statusCode < 500 && reply.getHeader('cache-control') === 'no-store';
      if (isUncached && !reply.hasHeader(CLIENT_VERSION_HEADER)) {
        reply.header(CLIENT_VERSION_HEADER, await liveClientVersion(context.db));
      }
    });

    servePages(app, context);
    serveLinkPictures(app, context);
    serveInstalling(app, context);
    serveSitemap(app, context);
    serveLocaleWorker(app);
  },
});
