import { getConfiguration } from '@touchline/shared/api';

declare global {
  interface Window {
    dataLayer?: object[];
    LogRocket?: { init(appId: string, options: object): void };
  }
}

export interface Tracker {
  /** The site's id with the provider. Consent is kept under it, so a new one is asked about afresh. */
  id: string;
  name: string;
  purpose: string;
  scriptUrl: string;
  beforeLoad?: () => void;
  afterLoad?: () => void;
}

const tagManager = (id: string, url: string): Tracker => ({
  id,
  name: 'Analytics',
  purpose: 'Google counts visits and which pages are used.',
  scriptUrl: `${url}?${new URLSearchParams({ id })}`,
  beforeLoad: () => (window.dataLayer ??= []).push({ 'gtm.start': Date.now(), event: 'gtm.js' }),
});

const recorder = (id: string, scriptUrl: string): Tracker => ({
  id,
  name: 'Session recording',
  purpose: 'LogRocket records clicks and scrolling, with all text hidden.',
  scriptUrl,
  // Calls carry tokens, and pages carry people's details and recovery codes.
  afterLoad: () =>
    window.LogRocket?.init(id, {
      network: { isEnabled: false },
      dom: { inputSanitizer: true, textSanitizer: true },
    }),
});

export function configuredTrackers(): Tracker[] {
  const { googleTagManagerId: tagId, sessionRecordingAppId: appId, ...site } = getConfiguration();
  return [
    ...(tagId ? [tagManager(tagId, site.tagManagerScriptUrl)] : []),
    ...(appId ? [recorder(appId, site.sessionRecordingScriptUrl)] : []),
  ];
}

export const isRunning = ({ scriptUrl }: Tracker) =>
  [...document.scripts].some((script) => script.getAttribute('src') === scriptUrl);

export function start(tracker: Tracker): void {
  if (isRunning(tracker)) return;
  tracker.beforeLoad?.();
  const script = Object.assign(document.createElement('script'), {
    src: tracker.scriptUrl,
    onload: tracker.afterLoad,
  });
  document.head.append(script);
}
