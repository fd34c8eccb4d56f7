import { MINUTE, SECOND } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { balanceOf, connectedAccount, fieldsIn, setAccountState } from '../accounts';
import type { Ledger } from '../ledger';
import type { Account, AccountLink } from '../payment-records';
import { newId } from '../records';
import { newAccount } from './new-account';
import { createdWithin, isWithin, page, pageOf, type WithId } from './parameters';

const LINK_SECONDS = (5 * MINUTE) / SECOND;

const newLink = z.strictObject({
  account: z.string(),
  // The other type is refused for an account that has a dashboard at Stripe.
  type: z.literal('account_onboarding'),
  refresh_url: z.url(),
  return_url: z.url(),
  collection_options: z
    .strictObject({ fields: z.enum(['currently_due', 'eventually_due']) })
    .optional(),
});

const rejection = z.strictObject({ reason: z.enum(['fraud', 'terms_of_service', 'other']) });

export function addAccountRoutes(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  function addLink(page: string, given: Omit<AccountLink, 'id' | 'expires_at'>) {
    const created = ledger.now();
    const link = { ...given, id: newId('link'), expires_at: created + LINK_SECONDS };
    records.accountLinks.push(link);
    return { created, expires_at: link.expires_at, url: `${ledger.pagesUrl}/${page}/${link.id}` };
  }

  app.post('/v1/accounts', ({ body }) => {
    const { capabilities, individual, external_account, tos_acceptance, ...given } =
      newAccount.parse(body);
    const created = ledger.now();
    const state = individual && external_account && tos_acceptance ? 'verified' : 'new';
    const account: Account = {
      ...given,
      ...fieldsIn(state, capabilities.transfers.requested, created),
      id: newId('acct'),
      object: 'account',
      created,
      paidOut: 0,
    };
    records.accounts.push(account);
    return account;
  });

  app.get('/v1/accounts', ({ query }) => {
    const search = page.extend({ created: createdWithin }).parse(query);
    const found = records.accounts.filter(
      ({ deleted, created }) => !deleted && isWithin(created, search.created),
    );
    return pageOf(found, search);
  });

  app.get<WithId>('/v1/accounts/:id', ({ params }) => connectedAccount(ledger, params.id));

  app.delete<WithId>('/v1/accounts/:id', ({ params }) => {
    const account = connectedAccount(ledger, params.id);
    if (balanceOf(ledger, account) !== 0) throw new Error('This account still has a balance.');
    account.deleted = true;
    return { id: account.id, object: 'account', deleted: true };
  });

  app.post<WithId>('/v1/accounts/:id/reject', ({ params, body }) => {
    rejection.parse(body);
    const account = connectedAccount(ledger, params.id);
    setAccountState(ledger, account, 'rejected');
    return account;
  });

  app.post('/v1/account_links', ({ body }) => {
    const { account, refresh_url, return_url } = newLink.parse(body);
    const { requirements } = connectedAccount(ledger, account, 'account');
    if (requirements.disabled_reason?.startsWith('rejected')) {
      throw new Error('An account link cannot be made for an account that has been rejected.');
    }
    return { object: 'account_link', ...addLink('setup', { account, refresh_url, return_url }) };
  });

  app.post<WithId>('/v1/accounts/:id/login_links', ({ params }) => {
    const { id, controller, details_submitted } = connectedAccount(ledger, params.id);
    if (controller.stripe_dashboard?.type !== 'express' || !details_submitted) {
      throw new Error('A login link needs an Express account that has completed onboarding.');
    }
    const { created, url } = addLink('login', { account: id });
    return { object: 'login_link', created, url };
  });
}
