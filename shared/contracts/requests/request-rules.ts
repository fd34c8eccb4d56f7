/** Whom a request goes to: named players, one club's squad, or every player who matches. */
export const AUDIENCES = ['players', 'club', 'open'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** A request is `Closed` by its buyer, and `Removed` by a host. Only an `Open` one takes offers. */
export const REQUEST_STATUSES = ['Open', 'Filled', 'Closed', 'Expired', 'Removed'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** Why a request takes no more offers. */
export const ENDINGS: Record<Exclude<RequestStatus, 'Open'>, string> = {
  Filled: 'This request has been filled.',
  Closed: 'This request has been closed.',
  Expired: 'This request has expired.',
  Removed: 'This request has been removed by the people who run this site.',
};

/** The most days in a request's range, and the most players that one nudge goes to. */
export const REQUEST_LIMITS = { days: 366, nudges: 100 } as const;

/** How many requests make a page. */
export const REQUESTS_PAGE_SIZE = 20;

/** The host's views of requests, by their names in the address. */
export const HOST_VIEWS = ['unanswered', 'reported', 'open', 'all'] as const;
export type HostView = (typeof HOST_VIEWS)[number];
