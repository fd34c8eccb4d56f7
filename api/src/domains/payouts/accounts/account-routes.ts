import { TenantType } from '@touchline/shared/contracts';
import { Refusal, route, type Caller } from '../../../kernel';
import { accountOf, describeAccount } from './describe-account';
import { openDashboard, refreshAccount, startOnboarding } from './hosted-links';
import { moneyOf } from './money-of';

export const isPayee = ({ tenant: { tenantAccountType: type } }: Caller) =>
  type === TenantType.Individual || type === TenantType.Club;

function payee(caller: Caller): Caller {
  if (isPayee(caller)) return caller;
  throw new Refusal('forbidden', 'Only players and clubs have payouts.');
}

// Either link lets its holder change where the money goes.
const forAdministrators = {
  access: 'administrator',
  inPerson: true,
  rateLimit: 'PAYOUT_ACCOUNT',
} as const;

export const accountRoutes = [
  route('GET /payoutAccount/get', {
    access: 'signed-in',
    handle: async ({ caller }, { db, settings }) =>
      describeAccount(settings, await accountOf(db, payee(caller).tenant.id)),
  }),

  route('GET /payoutAccount/money', {
    access: 'signed-in',
    handle: ({ input, caller }, { db }) => moneyOf(db, payee(caller).tenant.id, input.page),
  }),

  route('POST /payoutAccount/refresh', {
    access: 'signed-in',
    rateLimit: 'PAYOUT_ACCOUNT',
    async handle({ caller }, context) {
      await refreshAccount(context, payee(caller).tenant.id);
    },
  }),

  route('POST /payoutAccount/startOnboarding', {
    ...forAdministrators,
    handle: ({ caller }, context) => startOnboarding(context, payee(caller)),
  }),

  route('POST /payoutAccount/openDashboard', {
    ...forAdministrators,
    handle: ({ caller }, context) => openDashboard(context, payee(caller)),
  }),
];
