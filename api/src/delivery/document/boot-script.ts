import { API_BASE_PATH, MINUTE, SECOND } from '@touchline/shared/contracts';
import { ERROR_LIMITS, PRIVATE_TEXT } from '@touchline/shared/contracts/health/redact';
import {
  RELEASE_MAP_ID,
  SHELL_MOUNTED_EVENT,
} from '@touchline/shared/contracts/releases/release-map';
import { HEAD_START_SCRIPT } from './head-start-script';

/** Names a shell version that did not mount in this browser, which is then given the one before. */
export const BROKEN_SHELL_COOKIE = 'brokenShell';

const COOKIE_SECONDS = (10 * MINUTE) / SECOND;
const MOUNT_DEADLINE_MS = 30 * SECOND;

/**
 * If the shell fails to mount, this reports that and reloads, once. The second time it says so.
 */
export const WATCH_SCRIPT = `(() => {
  const watching = new AbortController();
  const fail = (error) => {
    if (document.readyState === 'loading') return addEventListener('DOMContentLoaded', () => fail(error));
    if (watching.signal.aborted) return;
    watching.abort();
    const { apps, ticket, preview } = JSON.parse(document.getElementById('${RELEASE_MAP_ID}').textContent);
    const { app, version } = apps.shell;
    const report = (call, facts) => preview || navigator.sendBeacon('${API_BASE_PATH}/releases/' + call, new Blob([JSON.stringify({ app, version, ticket, ...facts })], { type: 'application/json' }));
    report('report', { failed: true });
    report('reportError', {
      kind: 'load',
      message: String(error).replace(${String(PRIVATE_TEXT)}, '…').slice(0, ${ERROR_LIMITS.messageLength}),
      frames: [...String(error.stack).matchAll(/([\\w.-]+\\.js):(\\d+):(\\d+)/g)].slice(0, ${ERROR_LIMITS.frames}).map(([, file, line, column]) => ({ app, version, file, line: +line, column: +column })),
    });
    const isMarked = () => document.cookie.includes('${BROKEN_SHELL_COOKIE}=');
    const isFirstFailure = !isMarked() && !preview;
    if (isFirstFailure) document.cookie = '${BROKEN_SHELL_COOKIE}=' + version + ';path=/;max-age=${COOKIE_SECONDS};samesite=lax';
    if (isFirstFailure && isMarked()) location.reload();
    else document.getElementById('boot-failure').hidden = false;
  };
  const { signal } = watching;
  addEventListener('error', ({ error, target, filename = '' }) => {
    const file = target.src || target.href || filename;
    if (file.includes('/mfe/shell/')) fail(error ?? file + ' did not load.');
  }, { capture: true, signal });
  addEventListener('${SHELL_MOUNTED_EVENT}', () => watching.abort(), { signal });
  addEventListener('load', () => setTimeout(fail, ${MOUNT_DEADLINE_MS}, 'The shell did not mount in time.'), { signal });
})();`;

/** Runs before the shell. It is the same text in every document, so the policy allows it by hash. */
export const BOOT_SCRIPT = WATCH_SCRIPT + HEAD_START_SCRIPT;
