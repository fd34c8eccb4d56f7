import type { Context } from '../../../kernel';
import { loadOptions } from '../../catalogue';
import { currentIndex } from './current-index';
import { listedRows } from './scan';

/** The handle of every player who has a public page, in the same order on every process. */
export async function listedHandles({ db, clock }: Context): Promise<string[]> {
  const { topics } = await loadOptions(db);
  const index = await currentIndex(db);
  return listedRows(index, clock.now())
    .intersection(index.topic.rowsWithAny(topics.map(({ id }) => id)))
    .array()
    .sort((a, b) => index.id.at(a) - index.id.at(b))
    .map((row) => index.handle[row] ?? '')
    .filter(Boolean);
}
