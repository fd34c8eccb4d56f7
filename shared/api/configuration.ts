import { create } from 'zustand';
import type { CallOutput } from '../contracts';

/** The site's settings, with the version of the shell that this tab is running. */
export type Configuration = CallOutput<'GET /configuration'> & { reactAppVersion: string };

interface Site {
  configuration: Configuration | null;
  /** The client version or the settings have changed since this tab started. */
  isUpdated: boolean;
}

export const useSite = create<Site>(() => ({ configuration: null, isUpdated: false }));

/** The site's settings. The shell loads them before it shows any page. */
export function getConfiguration(): Configuration {
  const { configuration } = useSite.getState();
  if (!configuration) throw new Error('The configuration has not been loaded yet.');
  return configuration;
}

/** Reloads this tab when it next changes page, as it must to take in changed settings. */
export function reloadAtNextNavigation(): void {
  useSite.setState({ isUpdated: true });
}

export function noteClientVersion(version: string | null): void {
  const configured = useSite.getState().configuration?.appClientVersion;
  // The first comparison loads the browser's collation tables, which a first paint should not wait for.
  if (!version || !configured || version === configured) return;
  if (version.localeCompare(configured, 'en', { numeric: true }) > 0) reloadAtNextNavigation();
}
