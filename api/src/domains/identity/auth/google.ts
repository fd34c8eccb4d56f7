import { MINUTE, SECOND } from '@touchline/shared/contracts';
import type { AuthCodeResponse } from '@touchline/shared/contracts/auth/credentials';
import { GOOGLE_RETURN_PATH } from '@touchline/shared/contracts/auth/google-return-path';
import { eq } from 'drizzle-orm';
import * as oidc from 'openid-client';
import * as z from 'zod';
import {
  audit,
  newSecret,
  Refusal,
  type Context,
  type Exchange,
  type Settings,
} from '../../../kernel';
import { findUserByEmail } from '../users/find-user';
import { users, type User } from '../users/tables';
import { updateUser } from '../users/update-user';
import { reclaimAccount } from './activation';
import { googleCookie } from './cookies';

const FLOW_MS = 30 * MINUTE;
const TIMEOUT_MS = 10 * SECOND;

const GMAIL = /@(gmail|googlemail)\.com$/;

export interface GoogleIdentity {
  subject: string;
  email: string;
  /** Google speaks for an address only when it hosts it. Otherwise it may since have changed hands. */
  isVerifiedByGoogle: boolean;
}

const idToken = z.object({
  sub: z.string(),
  email: z.string().toLowerCase(),
  email_verified: z.boolean().default(false),
  hd: z.string().optional(),
});

const discovered = new WeakMap<Settings, oidc.Configuration>();

function unreachable({ log }: Context, err: unknown): never {
  log.error({ err }, 'Google did not answer');
  throw new Refusal(
    'unavailable',
    'Google cannot be reached at the moment. Please try again shortly.',
  );
}

/** Fetches Google's OpenID configuration. */
export function discoverGoogle(settings: Settings, clientId: string) {
  const issuer = new URL(settings.GOOGLE_ISSUER_URL);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- marked only to stand out; a local issuer has no TLS
  const overHttp = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
  // Without this check, an ID token's signature is taken on trust because it came over TLS.
  const execute = [...overHttp, oidc.enableNonRepudiationChecks];
  const options = { execute, timeout: TIMEOUT_MS / SECOND };
  return oidc.discovery(issuer, clientId, settings.GOOGLE_CLIENT_SECRET, undefined, options);
}

async function provider(context: Context): Promise<oidc.Configuration> {
  const { settings } = context;
  const { GOOGLE_CLIENT_ID: clientId } = settings;
  if (!clientId) throw new Refusal('not-found', 'Google sign-in is not set up on this site.');

  const configuration =
    discovered.get(settings) ??
    (await discoverGoogle(settings, clientId).catch((error: unknown) =>
      unreachable(context, error),
    ));
  discovered.set(settings, configuration);
  return configuration;
}

/** Begins a sign-in that only this browser can finish, and gives the address to send it to. */
export async function beginGoogleFlow(context: Context, { reply }: Exchange): Promise<string> {
  const { settings } = context;
  const [state, nonce, verifier] = [newSecret(), newSecret(), newSecret()];
  const url = oidc.buildAuthorizationUrl(await provider(context), {
    redirect_uri: settings.PUBLIC_URL + GOOGLE_RETURN_PATH,
    scope: 'openid profile email',
    prompt: 'select_account',
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
  });
  googleCookie.write(settings, reply, [state, nonce, verifier].join('.'), FLOW_MS);
  return url.href;
}

/** Exchanges Google's code for who signed in. A code works once, so check the rest of a request first. */
export async function googleIdentity(
  context: Context,
  { request, reply }: Exchange,
  { code, state }: AuthCodeResponse,
): Promise<GoogleIdentity> {
  const { settings } = context;
  const configuration = await provider(context);
  const [expectedState, expectedNonce, pkceCodeVerifier] =
    googleCookie.read(settings, request)?.split('.') ?? [];
  const expired = new Refusal('invalid', 'The Google sign-in has expired, please try again.');
  if (state !== expectedState) throw expired;
  googleCookie.clear(settings, reply);

  const returned = new URL(GOOGLE_RETURN_PATH, settings.PUBLIC_URL);
  // There is one issuer, so no answer can be mistaken for another's.
  returned.search = String(
    new URLSearchParams({ code, state, iss: configuration.serverMetadata().issuer }),
  );
  const tokens = await oidc
    .authorizationCodeGrant(configuration, returned, {
      expectedState,
      expectedNonce,
      pkceCodeVerifier,
    })
    .catch((error: unknown) => {
      if (error instanceof oidc.ResponseBodyError && error.status === 400) throw expired;
      return unreachable(context, error);
    });

  const { sub, email, email_verified: isVerified, hd } = idToken.parse(tokens.claims());
  const isHosted = GMAIL.test(email) || hd !== undefined;
  return { subject: sub, email, isVerifiedByGoogle: isVerified && isHosted };
}

/** The account that a Google identity belongs to. One with the same address is linked to it first. */
export async function findGoogleUser(
  context: Context,
  identity: GoogleIdentity,
): Promise<User | undefined> {
  const { db } = context;
  const [linked] = await db.select().from(users).where(eq(users.googleSubject, identity.subject));
  if (linked) return linked;

  const user = await findUserByEmail(db, identity.email);
  if (!user) return undefined;
  // A second subject for one address means that Google has given the address to someone new.
  if (!identity.isVerifiedByGoogle || (user.emailConfirmed && user.googleSubject)) {
    throw new Refusal(
      'conflict',
      'Google cannot confirm that this address is yours. Please log in with email.',
    );
  }
  return db.transaction(async () => {
    await reclaimAccount(context, user);
    await audit(context, 'google.linked', { user });
    return updateUser(context, user.id, { googleSubject: identity.subject });
  });
}
