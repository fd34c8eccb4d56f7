import { formatPence } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { balanceOf, connectedAccount, payOut, setAccountState } from '../accounts';
import type { WithId } from '../api/parameters';
import type { Ledger } from '../ledger';
import { newId } from '../records';
import { byId, missing } from '../stripe-errors';
import { chosen, show, type WithAnswer } from './hosted-page';

const REVIEWS = [
  { value: 'verified', label: 'Stripe accepts the details' },
  { value: 'verifying', label: 'Stripe takes a day to check them' },
  { value: 'warned', label: 'Stripe wants an identity document within 14 days' },
  { value: 'restricted', label: 'Stripe restricts the account' },
] as const;

const ONBOARDING = [...REVIEWS, { value: 'unfinished', label: 'You stop halfway' }] as const;
const EXPRESS = [{ value: 'pay-out', label: 'The balance goes to your bank' }, ...REVIEWS] as const;

/** What a connected account's holder sees: hosted onboarding, and the Express dashboard. */
export function addAccountPages(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  function visited(id: string) {
    const link = records.accountLinks.find(({ visit }) => visit === id);
    if (!link) throw missing(id);
    return { account: connectedAccount(ledger, link.account), backUrl: link.return_url };
  }

  for (const [entrance, page] of Object.entries({ setup: 'onboarding', login: 'express' })) {
    app.get<WithId>(`/${entrance}/:id`, ({ params }, reply) => {
      const link = byId(records.accountLinks, params.id);
      if (link.visit || link.expires_at <= ledger.now()) {
        return link.refresh_url
          ? reply.redirect(link.refresh_url, 303)
          : show(reply.code(410), { title: 'Test payouts', error: 'This link has expired.' });
      }
      link.visit = newId('visit');
      return reply.redirect(`${ledger.pagesUrl}/${page}/${link.visit}`, 303);
    });
  }

  app.get<WithId>('/onboarding/:id', ({ params }, reply) => {
    const { account, backUrl } = visited(params.id);
    return show(reply, {
      title: 'Set up test payouts',
      note: `Here Stripe would ask ${account.email ?? 'you'} for a name, an address and a bank account.`,
      question: 'What happens next',
      choices: account.details_submitted ? REVIEWS : ONBOARDING,
      submit: 'Submit',
      backUrl,
    });
  });

  // Coming back says only that the holder left Stripe's page, not that they finished.
  app.post<WithAnswer>('/onboarding/:id', ({ params, body }, reply) => {
    const { account, backUrl = '/' } = visited(params.id);
    setAccountState(ledger, account, chosen(ONBOARDING, body?.outcome).value);
    return reply.redirect(backUrl, 303);
  });

  app.get<WithId>('/express/:id', ({ params }, reply) => {
    const { account } = visited(params.id);
    return show(reply, {
      title: 'Your test payouts',
      note: account.payouts_enabled ? 'This account can be paid.' : 'This account cannot be paid.',
      lines: [
        { label: 'Paid to your bank', amount: formatPence(account.paidOut) },
        { label: 'Balance', amount: formatPence(balanceOf(ledger, account)) },
      ],
      question: 'What happens next',
      choices: EXPRESS,
      submit: 'Make it happen',
      backUrl: paths.payouts,
    });
  });

  app.post<WithAnswer>('/express/:id', ({ params, body, url }, reply) => {
    const { account } = visited(params.id);
    const { value } = chosen(EXPRESS, body?.outcome);
    if (value === 'pay-out') payOut(ledger, account);
    else setAccountState(ledger, account, value);
    return reply.redirect(url, 303);
  });
}
