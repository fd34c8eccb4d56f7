import { API_BASE_PATH } from '@touchline/shared/contracts';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { identifyCaller } from '../../domains/identity';
import {
  audit,
  bearerToken,
  hashSecret,
  isSameSecret,
  Refusal,
  type Actor,
  type Context,
} from '../../kernel';
import { deployTokens } from './tables';

/** Who is changing the registry, as the history will name them. */
export interface Deployer {
  name: string;
  /** The apps that a team's token may ship. Without it, all of them. */
  apps?: string[];
  /** False for a team's token that may not ship code that runs on the server. */
  serverCode?: boolean;
  /** A host in person, or just the network address that a token was used from. */
  actor?: Actor;
}

/** Admits `RELEASE_TOKEN` and hosts; and a team's token, but only to the registry's own calls. */
export async function requireDeployer(
  context: Context,
  request: FastifyRequest,
): Promise<Deployer> {
  const { db, settings } = context;
  const token = bearerToken(request) ?? '';
  const actor = { ipAddress: request.ip };
  if (isSameSecret(token, settings.RELEASE_TOKEN)) return { name: 'release token', actor };

  const [team] = await db
    .select()
    .from(deployTokens)
    .where(eq(deployTokens.hash, hashSecret(token)));
  const caller = team ? undefined : await identifyCaller(context, request);
  if (team && request.routeOptions.url?.startsWith(`${API_BASE_PATH}/releases/`))
    return { ...team, actor };
  if (caller?.user.isHost) return { name: caller.user.email, actor: caller };
  if (team || caller) throw new Refusal('forbidden', 'You do not have permission to do this.');
  throw new Refusal('unauthenticated', 'The release token is missing, wrong or revoked.');
}

export const mayShip = ({ apps }: Deployer, app: string) => apps?.includes(app) ?? true;

export function requireApps(deployer: Deployer, wanted: string[]): void {
  const { name, apps } = deployer;
  const others = wanted.filter((app) => !mayShip(deployer, app));
  if (apps && others.length > 0) {
    throw new Refusal(
      'forbidden',
      `The token '${name}' may ship ${apps.join(', ')}, but not ${others.join(', ')}.`,
    );
  }
}

export function requireAllApps({ name, apps }: Deployer): void {
  if (apps)
    throw new Refusal(
      'forbidden',
      `The token '${name}' is a team's. This needs the site's release token.`,
    );
}

/** Records a change to the registry under the host who made it, or else with the token's name. */
export function auditDeployer(
  context: Context,
  { name, actor }: Deployer,
  action: string,
  details: Record<string, unknown>,
): Promise<void> {
  return audit(context, `releases.${action}`, actor, {
    details: actor?.user ? details : { ...details, by: name },
  });
}
