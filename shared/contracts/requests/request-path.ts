import * as paths from '../paths';

/** What a request's address can fill in. Those that a search has too go by the same names. */
export const REQUEST_PARAMETERS = [
  ...['players', 'club'],
  ...['topic', 'place', 'date', 'hours', 'budget', 'sport', 'career', 'category'],
] as const;

export type RequestParameters = Partial<Record<(typeof REQUEST_PARAMETERS)[number], string | null>>;

/** The address of a new request: to `players`' handles, to a `club`'s guid, or else open to all. */
export function requestPath(known: RequestParameters = {}): string {
  const query = new URLSearchParams();
  for (const name of REQUEST_PARAMETERS) if (known[name]) query.set(name, known[name]);
  return `${paths.newRequest}?${query.toString()}`.replace(/\?$/, '');
}
