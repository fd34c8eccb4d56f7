import { checkDeployToken, defineModule, on } from '../../kernel';
import { requireDeployer } from './deployer';
import { download } from './download';
import { abort, promote } from './end-canary';
import { fallback } from './fallback';
import { deleteFlag, listFlags, setFlag } from './flags/manage-flags';
import { ownFlags } from './flags/own-flags';
import { packages, serveTarballs } from './packages/serve-packages';
import { createPreview, servePreviewLinks } from './preview';
import { prune } from './prune';
import { publish } from './publish';
import { release } from './release';
import { current, files, withdrawn } from './release-map';
import { forgetOldReports, report } from './report';
import { retire } from './retire';
import { rollback } from './rollback';
import { serveFiles } from './serve-files';
import { releaseSettings } from './settings';
import { history, status } from './status';
import { createToken, listTokens, revokeToken } from './tokens';

export { liveClientVersion } from './client-version';
export { currentRelease } from './current-release';
export { mayShip, requireApps, requireDeployer } from './deployer';
export { commonestError, problemsDrawing, released, slowerVitals } from './events';
export { servedVersions } from './live-set';
export { identifyReporter, recordOutcome, REPORTS_KEPT_MS } from './report';
export { readSourceMap } from './source-maps';
export { acceptedEncodings, encodingsOf, integrityOf } from './encodings';
export { publicFlags } from './flags/flags-for';
export { findPublished, type Published } from './published';
export { appReleaseOf, releasesFor } from './release-map';
export { readServerBundle } from './server-bundle';

export default defineModule('releases', {
  settings: releaseSettings,
  listeners: [on(checkDeployToken, requireDeployer)],
  routes: [
    ...[current, files, withdrawn, fallback, report],
    ...[publish, download, release, promote, abort, rollback, retire, createPreview, prune],
    ...[status, history, createToken, listTokens, revokeToken],
    ...[ownFlags, listFlags, setFlag, deleteFlag],
    packages,
  ],
  plugin(app, context) {
    serveFiles(app, context);
    serveTarballs(app, context);
    servePreviewLinks(app, context);
  },
  sweep: forgetOldReports,
});
