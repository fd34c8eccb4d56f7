import { connectedAccount, payOut, setAccountState, type AccountState } from './accounts';
import { closeDispute, openDispute } from './disputes';
import type { Ledger } from './ledger';
import { failRefund } from './refunds';
import { byId } from './stripe-errors';
import type { WebhookSender } from './webhook-sender';

/** What banks, Stripe's reviewers and the network can do, for tests and the demo's data. */
export function worldControls(ledger: Ledger, webhooks: WebhookSender) {
  const { records } = ledger;

  async function announced<Result>(act: () => Result): Promise<Result> {
    const result = act();
    ledger.save();
    await webhooks.catchUp();
    return result;
  }

  return {
    /** Everything that the stand-in holds, to read without making a call that could fail. */
    records,

    setAccountState: (account: string, state: AccountState) =>
      announced(() => setAccountState(ledger, connectedAccount(ledger, account), state)),

    /** Sends an account's balance to its bank, after which its transfers cannot be reversed. */
    payOut: (account: string) => announced(() => payOut(ledger, connectedAccount(ledger, account))),

    openDispute: (charge: string, amount?: number) =>
      announced(() => openDispute(ledger, byId(records.charges, charge), amount)),

    closeDispute: (dispute: string, status: 'won' | 'lost') =>
      announced(() => closeDispute(ledger, byId(records.disputes, dispute), status)),

    failRefund: (refund: string) =>
      announced(() => failRefund(ledger, byId(records.refunds, refund))),

    /** Asks a rule about every event from now on. With no rule, webhooks work again. */
    failWebhooks(rule?: WebhookSender['faultOf']) {
      webhooks.faultOf = rule;
    },

    deliverLate: () => webhooks.deliverLate(),
  };
}
