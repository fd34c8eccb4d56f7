import {
  containerOf,
  labelOf,
  type AppOutline,
} from '@touchline/shared/contracts/releases/release-map';
import type { ComponentType } from 'react';
import { noteRunning } from '../health/running-versions';
import { configurationLoaded } from '../start-up/load-configuration';
import { nextTask } from '../start-up/yield';
import { fileUrl } from './file-url';
import { listFiles } from './list-files';
import { loadFile } from './load-file';
import { keyOf, partOf } from './parts';

/** The component of a page or a fill, and the version that it came from. */
export interface LoadedPage {
  Page: ComponentType<object>;
  release: AppOutline;
}

const registered = new Set<string>();
const pages = new Map<string, LoadedPage>();

export const importedPage = (release: AppOutline, id: string) => pages.get(keyOf(release, id));

/** One try at what one version of a remote has for a route's path, or for a fill's id. */
export async function importPage(release: AppOutline, id: string): Promise<LoadedPage> {
  const listed = await listFiles(release);
  const part = partOf(listed, id);
  if (!part?.module) throw new Error(`${labelOf(release)} has nothing for ${id}.`);

  await Promise.all([...listed.entry, ...part.files].map((file) => loadFile(listed, file)));

  // A remote may read the configuration as soon as its modules run.
  await configurationLoaded;
  await nextTask();

  // Not at the top of the file, where the server would run it too.
  const { loadRemote, registerRemotes } = await import(
    /* webpackMode: "eager" */ '@module-federation/enhanced/runtime'
  );
  const name = containerOf(release);
  // Without the container, the federation runtime would fetch the entry again, unchecked.
  if (!(name in globalThis)) throw new Error(`${labelOf(release)} did not start.`);
  if (!registered.has(name))
    registerRemotes([{ name, entry: fileUrl(release, listed.entry.join()) }]);
  registered.add(name);

  const runModule = await loadRemote<() => { default?: LoadedPage['Page'] }>(
    name + part.module.slice(1),
    { loadFactory: false, from: 'runtime' },
  );
  const noteStarted = noteRunning(release);
  // Starting the container and running the page's modules are each a task of their own.
  const exports = await nextTask()
    .then(() => runModule?.())
    .finally(noteStarted);
  if (!exports?.default)
    throw new Error(`${part.module} of ${labelOf(release)} exports no component.`);

  const page = { Page: exports.default, release };
  pages.set(keyOf(release, id), page);
  return page;
}
