import { DAY, SECOND } from '@touchline/shared/contracts';
import type { Ledger } from './ledger';
import type { Account, Requirements } from './payment-records';
import { byId, refused } from './stripe-errors';

const DOCUMENT = 'individual.verification.document';
const WARNING_SECONDS = (14 * DAY) / SECOND;

const FIRST_DETAILS = [
  'business_type',
  'external_account',
  'representative.dob.day',
  'representative.dob.month',
  'representative.dob.year',
  'representative.first_name',
  'representative.last_name',
  'tos_acceptance.date',
  'tos_acceptance.ip',
];

const overdue = (fields: string[]): Partial<Requirements> => ({
  currently_due: fields,
  eventually_due: fields,
  past_due: fields,
  disabled_reason: 'requirements.past_due',
});

/** What Stripe requires of an account in each state that the stand-in can put it in. */
const STATES = {
  new: overdue(FIRST_DETAILS),
  unfinished: overdue(['external_account', 'tos_acceptance.date', 'tos_acceptance.ip']),
  verifying: {
    pending_verification: [DOCUMENT],
    disabled_reason: 'requirements.pending_verification',
  },
  verified: {},
  /** It can be paid for now, and is restricted at its deadline. */
  warned: { currently_due: [DOCUMENT], eventually_due: [DOCUMENT] },
  restricted: {
    ...overdue([DOCUMENT]),
    errors: [
      {
        code: 'verification_document_not_readable',
        reason: 'The document could not be read. Upload a clear colour photo of it.',
        requirement: DOCUMENT,
      },
    ],
  },
  rejected: { disabled_reason: 'rejected.other' },
} satisfies Record<string, Partial<Requirements>>;

export type AccountState = keyof typeof STATES;

/** The fields of an account that follow from its state. */
export function fieldsIn(state: AccountState, wantsTransfers: boolean, now: number) {
  const requirements: Requirements = {
    currently_due: [],
    eventually_due: [],
    past_due: [],
    pending_verification: [],
    errors: [],
    disabled_reason: null,
    current_deadline: state === 'warned' ? now + WARNING_SECONDS : null,
    ...STATES[state],
  };
  const isEnabled = requirements.disabled_reason === null;
  const waiting = state === 'verifying' ? 'pending' : 'inactive';
  const capabilities: Account['capabilities'] = { transfers: isEnabled ? 'active' : waiting };
  return {
    requirements,
    capabilities: wantsTransfers ? capabilities : {},
    details_submitted: state !== 'new' && state !== 'unfinished',
    charges_enabled: isEnabled,
    payouts_enabled: isEnabled,
    verifiedAt: state === 'verifying' ? now + DAY / SECOND : undefined,
  };
}

export function setAccountState(ledger: Ledger, account: Account, state: AccountState): void {
  Object.assign(account, fieldsIn(state, 'transfers' in account.capabilities, ledger.now()));
  ledger.announceFor(account.id, 'account.updated', account);
}

/** An account that is still connected. In a path, any other is forbidden, not missing. */
export function connectedAccount({ records }: Ledger, id: string, param?: string): Account {
  const connected = records.accounts.filter(({ deleted }) => !deleted);
  if (!param && !connected.some((each) => each.id === id)) {
    const message = `The provided key does not have access to account '${id}', or it does not exist.`;
    throw refused('account_invalid', message, 403);
  }
  return byId(connected, id, param);
}

/** What has been transferred to an account and has not yet gone to its bank. */
export const balanceOf = ({ records }: Ledger, { id, paidOut }: Account) =>
  records.transfers
    .filter(({ destination }) => destination === id)
    .reduce((sum, { amount, amount_reversed }) => sum + amount - amount_reversed, -paidOut);

export function payOut(ledger: Ledger, account: Account): void {
  account.paidOut += balanceOf(ledger, account);
}
