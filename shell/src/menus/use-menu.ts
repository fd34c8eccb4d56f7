import type { Menu, MenuEntry } from '@touchline/shared/contracts';
import { isSwitchedOn } from '@touchline/shared/contracts/releases/flags';
import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import { useLocation } from '@touchline/shared/router';
import { useTenantStatus, useUser } from '@touchline/shared/session';
import { useFlags } from '@touchline/shared/shell';
import { redirectFor } from '../routing/guard';
import { useSiteRoutes } from '../routing/site-routes';

export interface MenuItem extends MenuEntry {
  path: string;
  isCurrent: boolean;
}

/** The entries of one menu that this visitor may follow, in order. */
export function useMenu(menu: Menu): MenuItem[] {
  const user = useUser();
  const status = useTenantStatus();
  const flags = useFlags();
  const here = `${useLocation().pathname.replace(/\/$/, '')}/`;

  const items = useSiteRoutes()
    .flatMap((route) =>
      (route.menus ?? [])
        .filter((entry) => entry.menu === menu)
        .filter((entry) =>
          [route, entry].every(({ flag }) =>
            isSwitchedOn(flags, route.release?.app ?? SHELL, flag),
          ),
        )
        .filter((entry) => !redirectFor(route, user, status) || (!user && entry.showSignedOut))
        .filter(
          (entry) => !entry.loginProvider || entry.loginProvider === user?.currentLoginProvider,
        )
        .filter(
          ({ tenantTypes }) =>
            !tenantTypes || (user && tenantTypes.includes(user.currentTenant.tenantAccountType)),
        )
        .map((entry) => ({
          ...entry,
          path: route.path,
          label: (user && entry.signedInLabel) ?? entry.label,
        })),
    )
    .sort((a, b) => a.order - b.order);

  // Of `/account` and `/account/preferences`, the longer match is the current one.
  const current =
    items
      .filter(({ path }) => here.startsWith(`${path}/`))
      .sort((a, b) => b.path.length - a.path.length)[0] ??
    items.find(({ alsoActiveOn }) =>
      alsoActiveOn?.some((path) => here === path || here === `${path}/`),
    );

  return items.map((item) => ({ ...item, isCurrent: item === current }));
}
