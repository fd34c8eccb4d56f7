import type { FirstCall, RouteRules } from '../route';

/** In a first call's input, this stands for the id of whoever is signed in. */
export const USER_ID = '$userId';

/** The guards wait for this on every page. */
const TENANT_STATUS = '/tenants/getCurrentTenantStatus';

/** The requests that a page starts with, each as `requestOf` spells it. */
export interface FirstRequests {
  visitor: string[];
  signedIn: string[];
}

/** One spelling for one GET request, below the API's base: `/talent/search?page=2&q=golf`. */
export function requestOf(path: string, query: URLSearchParams): string {
  const sorted = new URLSearchParams(query);
  sorted.sort();
  return `${path}?${sorted.toString()}`.replace(/\?$/, '');
}

/** Fills in a route's first calls for one address. */
export function firstRequestsOf(
  route: Pick<RouteRules, 'access' | 'whenSignedIn' | 'firstCalls'> | undefined,
  params: Record<string, string | undefined>,
  query: URLSearchParams,
): FirstRequests {
  const inQuery = (name: string) => (query.get(name)?.trim() ? query.get(name) : null);
  const valueOf = (value: string) => {
    if (value.startsWith(':')) return params[value.slice(1)];
    if (!value.startsWith('?')) return value;
    const [name = '', otherwise] = value.slice(1).split('=');
    return inQuery(name) ?? otherwise;
  };
  const fillIn = ({ call, input = {} }: FirstCall) => {
    const fields = Object.entries(input).flatMap(([name, declared]): [string, string][] => {
      const value = valueOf(String(declared));
      return value ? [[name, value]] : [];
    });
    return requestOf(call.replace('GET ', ''), new URLSearchParams(fields));
  };

  const calls = (route?.firstCalls ?? []).filter(({ when = {} }) =>
    Object.entries(when).every(([name, value]) => inQuery(name) === value),
  );
  const isOpen = route?.access === 'public' || route?.access === 'guest';
  const movesOn = route?.access === 'guest' || route?.whenSignedIn !== undefined;
  return {
    visitor: isOpen ? calls.filter(({ signedIn }) => !signedIn).map(fillIn) : [],
    signedIn: [TENANT_STATUS, ...(movesOn ? [] : calls.map(fillIn))],
  };
}
