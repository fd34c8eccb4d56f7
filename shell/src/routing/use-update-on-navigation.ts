import { useSite } from '@touchline/shared/shell';
import { refreshFlags } from '../flags/refresh-flags';
import { forgetEarlyReplies } from '../start-up/early-replies';
import { leaveWithdrawnVersions } from '../remotes/release-map';
import { reloadPage } from './reload-page';
import { usePathChange } from './use-path-change';

async function update(): Promise<void> {
  void refreshFlags();
  const needsReload =
    useSite.getState().isUpdated || (await leaveWithdrawnVersions().catch(() => false));
  if (needsReload) reloadPage();
}

/** Updates wait for a navigation, so that reloading never loses a half-filled form. */
export function useUpdateOnNavigation(): void {
  usePathChange(() => {
    forgetEarlyReplies();
    void update();
  });
}
