import type { FirstCall, RouteRules } from '@touchline/shared/contracts';
import { calls } from '@touchline/shared/contracts/calls';
import type { Contract } from '@touchline/shared/contracts/contract';
import { fieldsOf } from '@touchline/shared/contracts/releases/fields-of';
import { USER_ID } from '@touchline/shared/contracts/rendering/first-requests';
import { CommandError } from '../command-error';

type Route = Pick<RouteRules, 'path' | 'access' | 'firstCalls'>;

const contracts: Record<string, Contract | undefined> = calls;

function faultIn({ call, input = {}, signedIn }: FirstCall, { path, access }: Route) {
  const contract = contracts[call];
  if (!contract) return 'the API has no such call';
  if (!call.startsWith('GET ')) return 'only a GET may be made before its page runs';

  const fields = fieldsOf(contract.input, 'input');
  const params = path.match(/:\w+/g) ?? ([] as string[]);
  for (const [name, value] of Object.entries(input)) {
    if (!fields.has(name)) return `it takes no ${name}`;
    if (String(value).startsWith(':') && !params.includes(String(value)))
      return `the path has no ${String(value)}`;
    if (value === USER_ID && access === 'public' && !signedIn)
      return `a visitor has no ${USER_ID}, so it needs signedIn`;
  }
  return undefined;
}

/** A mistake here would otherwise only make the page slower, and nobody would notice. */
export function checkFirstCalls(route: Route): void {
  for (const each of route.firstCalls ?? []) {
    const fault = faultIn(each, route);
    if (fault)
      throw new CommandError(`${route.path} declares the first call ${each.call}, but ${fault}.`);
  }
}
