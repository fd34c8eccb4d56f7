import { useSite } from '@touchline/shared/shell';
import { leaveWithdrawnVersions } from '../remotes/release-map';
import { reloadPage } from './reload-page';
import { usePathChange } from './use-path-change';

async function update(): Promise<void> {
  const needsReload =
    useSite.getState().isUpdated || (await leaveWithdrawnVersions().catch(() => false));
  if (needsReload) reloadPage();
}

/** A navigation is the one moment at which new code costs nobody a half-filled form. */
export function useUpdateOnNavigation(): void {
  usePathChange(() => void update());
}
