import { UserRole } from '@touchline/shared/contracts';
import type { FastifyRequest } from 'fastify';
import { audit } from '../audit/audit';
import { identifyCaller } from '../auth/identify-caller';
import { Refusal, type Caller, type Context, type Route } from '../core';
import { requireDeployer } from '../releases/deployer';

const ALLOWS = {
  'signed-in': () => true,
  administrator: ({ role }: Caller) => role === UserRole.Administrator,
  host: ({ user }: Caller) => user.isHost,
};

/** Applies a route's access rule, and says who is calling. */
export async function admit(
  context: Context,
  request: FastifyRequest,
  { name, access }: Route,
): Promise<Caller | undefined> {
  if (access === 'deployer') {
    await requireDeployer(context, request);
    return undefined;
  }

  const caller = await identifyCaller(context, request);
  if (access === 'public') return caller;
  if (!caller) throw new Refusal('unauthenticated', 'User is not authenticated');
  if (!ALLOWS[access](caller)) {
    await audit(context, 'call.forbidden', caller, { details: { call: name } });
    throw new Refusal('forbidden', 'You do not have permission to do this.');
  }
  return caller;
}
