import type { Part } from '@touchline/shared/contracts/rendering/page-data';
import type { PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';
import type { LoadedPage } from '../remotes/import-page';
import { partOf } from '../remotes/parts';
import type { Parts } from '../remotes/parts-context';

/** The pages and fills of one drawing. A render says which it wants, and the next has them. */
export function serverParts({ map, loadModule }: PageToDraw) {
  const wanted = new Map<string, Part & { isTried?: true; loaded?: LoadedPage }>();

  const atHand: Parts['atHand'] = ({ app }, id) => {
    const part = wanted.get(app + id) ?? { app, id };
    wanted.set(app + id, part);
    return part.loaded;
  };

  /** Resolves false if nothing new was wanted. */
  async function loadWanted(): Promise<boolean> {
    const untried = [...wanted.values()].filter(({ isTried }) => !isTried);
    for (const part of untried) {
      part.isTried = true;
      const release = map.apps[part.app];
      const module = release && partOf(release, part.id)?.module;
      if (!module) continue;
      const exports = (await loadModule(release, module)) as
        { default?: LoadedPage['Page'] } | undefined;
      if (exports?.default) part.loaded = { Page: exports.default, release };
    }
    return untried.length > 0;
  }

  const loaded = (): Part[] =>
    [...wanted.values()].filter((part) => part.loaded).map(({ app, id }) => ({ app, id }));

  return { atHand, loadWanted, loaded };
}
