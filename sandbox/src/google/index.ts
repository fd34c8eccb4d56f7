import { createServer, type IncomingMessage } from 'node:http';
import {
  OAuth2Issuer,
  OAuth2Service,
  type MutableRedirectUri,
  type MutableToken,
  type TokenRequestIncomingMessage,
} from 'oauth2-mock-server';
import { listenOnLoopback } from '../listen-on-loopback';
import { renderPage } from '../render-page';
import type { StandIn } from '../stand-in';

const queryOf = ({ url = '' }: IncomingMessage) => new URL(url, 'http://localhost').searchParams;

function claimsFor(query: URLSearchParams) {
  const email = query.get('email') ?? '';
  return {
    sub: query.get('sub') ?? `sandbox:${email.toLowerCase()}`,
    email,
    email_verified: true,
    hd: query.has('hosted') ? email.split('@')[1] : undefined,
  };
}

function chooser(query: URLSearchParams): string {
  const refusal = new URLSearchParams({ error: 'access_denied', state: query.get('state') ?? '' });
  const cancelUrl = `${query.get('redirect_uri') ?? ''}?${refusal.toString()}`;
  return renderPage('google/chooser', { carried: [...query], cancelUrl });
}

/** An OpenID issuer whose authorize page asks who to be. Adding `email` to its address skips the page. */
export async function startGoogle(): Promise<StandIn> {
  const issuer = new OAuth2Issuer();
  const service = new OAuth2Service(issuer);
  await issuer.keys.generate('RS256');

  const identities = new Map<string | null | undefined, object>();
  service.on('beforeAuthorizeRedirect', ({ url }: MutableRedirectUri, request: IncomingMessage) => {
    identities.set(url.searchParams.get('code'), claimsFor(queryOf(request)));
  });
  service.on(
    'beforeTokenSigning',
    ({ payload }: MutableToken, { body }: TokenRequestIncomingMessage) => {
      Object.assign(payload, identities.get(body.code));
    },
  );

  const server = createServer((request, response) => {
    const query = queryOf(request);
    if (request.url?.startsWith('/authorize') && !query.has('email')) {
      response.setHeader('content-type', 'text/html; charset=utf-8').end(chooser(query));
    } else {
      service.requestHandler(request, response);
    }
  });
  const { url, close } = await listenOnLoopback(server);
  issuer.url = url;

  return {
    env: { GOOGLE_ISSUER_URL: url, GOOGLE_CLIENT_ID: 'sandbox', GOOGLE_CLIENT_SECRET: 'sandbox' },
    close,
  };
}
