import * as paths from '../paths';
import type { Flags } from './flags';
import type { Manifest, ManifestFill, ManifestRoute } from './manifest';

export const SHELL = 'shell';
/** The id of the document's JSON element that holds the release map. */
export const RELEASE_MAP_ID = 'release-map';
/** The shell fires this on `window` once it is on screen, which tells the boot script to stop watching for a failure. */
export const SHELL_MOUNTED_EVENT = 'touchline:mounted';
export const PREVIEW_PATH = '/preview';
/** The pages that the shell draws itself. */
export const SHELL_PATHS = ['/error', paths.logout, '/logout'];
/** The global in which the shell lists each file's hash by path, for every app's chunk loader to check. */
export const FILE_HASHES = 'touchlineFileHashes';

/** One version of one app, as much of it as a browser needs. */
export type AppRelease = Pick<Manifest, 'app' | 'version' | 'entry' | 'files' | 'routes' | 'fills'>;
export type AppVersion = Pick<Manifest, 'app' | 'version'>;

/** As much of a version as the router, the menus and the slots need. Its files are asked for separately. */
export interface AppOutline extends AppVersion {
  routes: Omit<ManifestRoute, 'module' | 'files' | 'description' | 'firstCalls'>[];
  fills?: Omit<ManifestFill, 'module' | 'files'>[];
}

/** The unreleased versions that a browser is trying. An older shell knows of only the first. */
export type Preview = AppVersion & { others?: AppVersion[] };

/** The versions that one visitor gets. */
export interface ReleaseMap<App extends AppOutline = AppOutline> {
  apps: Record<string, App>;
  /** Ties this visitor's reports to the versions that they were served. */
  ticket: string;
  preview?: Preview;
  /** Left out while the site has none. */
  flags?: Flags;
}

/** `mfe-auth@0123456789ab`. */
export const labelOf = ({ app, version }: AppVersion) => `${app}@${version}`;

/** Every version in a preview, if there is one. */
export const versionsIn = (preview?: Preview): AppVersion[] =>
  preview ? [{ app: preview.app, version: preview.version }, ...(preview.others ?? [])] : [];

/** Whether a preview holds a version of this app. */
export const isPreviewed = (preview: Preview | undefined, app: string) =>
  versionsIn(preview).some((each) => each.app === app);

/** The folder that serves a version's files for good. */
export const folderOf = ({ app, version }: AppVersion) => `/mfe/${app}/${version}/`;

/** The global that holds a version's container. With the version in it, two can share a tab. */
export const containerOf = ({ app, version }: AppVersion) =>
  `${app.replaceAll('-', '_')}_${version}`;

export const hasFiles = (app: AppOutline): app is AppRelease => 'files' in app;

export const isStylesheet = (file: string) => file.endsWith('.css');
