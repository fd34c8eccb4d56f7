import { SEARCH } from '@touchline/shared/contracts/talent/talent-rules';
import { parseAmount } from '@touchline/shared/contracts/talent/typed-numbers';
import { tabDraft } from '@touchline/shared/session';
import { useBrowserValue } from '@touchline/shared/ui';

const saved = tabDraft<string>('lastSearch');

/** Keeps a search's filters for this tab, so that an enquiry from a profile is filled in from them. */
export const rememberSearch = saved.save;

export function useLastSearch() {
  const query = useBrowserValue(() => saved.read(), undefined);
  return Object.fromEntries(new URLSearchParams(query));
}

/** The length of job that this tab last priced. */
export function useSearchedHours(): number {
  const hours = parseAmount(useLastSearch().hours ?? '');
  return hours && hours > 0 && hours <= SEARCH.maxHours ? hours : 1;
}
