import DataLoader from 'dataloader';
import type { Context } from '../../../kernel';
import type { Options } from '../../catalogue';
import { loadAthletes, type Athlete } from '../load-athletes';
import { takeTurn } from './search-queue';

interface Page {
  ids: number[];
  options: Options;
}

/** Few enough that other requests hardly wait while the rows are parsed. */
const PAGES_A_QUERY = 6;

function loaderFor(context: Context) {
  async function loadPages(pages: readonly Page[]) {
    const allIds = [...new Set(pages.flatMap(({ ids }) => ids))];
    const athletes = await loadAthletes(context, allIds, pages.at(-1)?.options);
    const byId = new Map(athletes.map((athlete) => [athlete.id, athlete]));
    return pages.map(({ ids }) => ids.flatMap((id) => byId.get(id) ?? []));
  }
  return new DataLoader(loadPages, {
    cache: false,
    maxBatchSize: PAGES_A_QUERY,
    batchScheduleFn: (load) => void takeTurn().then(load),
  });
}

const loaders = new WeakMap<Context, DataLoader<Page, Athlete[]>>();

/** Loads a page of results along with those of the searches that are waiting. Not for use in a transaction. */
export function loadResults(context: Context, page: Page): Promise<Athlete[]> {
  const loader = loaders.get(context) ?? loaderFor(context);
  loaders.set(context, loader);
  return loader.load(page);
}
