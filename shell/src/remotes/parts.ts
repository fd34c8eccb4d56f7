import {
  labelOf,
  type AppRelease,
  type AppVersion,
} from '@touchline/shared/contracts/releases/release-map';

/** A part is a page or a fill. Its id is the route's path, or the fill's own. */
export const partOf = ({ routes, fills }: AppRelease, id: string) =>
  routes.find(({ path }) => path === id) ?? fills?.find((fill) => fill.id === id);

export const keyOf = (release: AppVersion, id: string) => labelOf(release) + id;
