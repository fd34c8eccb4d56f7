import { formatPence } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import type { FastifyInstance } from 'fastify';
import type { WithId } from '../api/parameters';
import { closeDispute, isUndecided, openDispute } from '../disputes';
import type { Ledger } from '../ledger';
import { byId } from '../stripe-errors';
import { chosen, show, type WithAnswer } from './hosted-page';

const VERDICTS = [
  { value: 'won', label: 'The bank accepts your evidence' },
  { value: 'lost', label: 'The bank sides with the cardholder' },
] as const;

/** What the operator sees of a payment in Stripe's dashboard, where a chargeback is answered. */
export function addDashboardPages(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;

  function paymentWith(id: string) {
    const intent = records.intents.find((each) => each.id === id);
    const charge = byId(records.charges, intent?.latest_charge ?? id);
    return { charge, dispute: records.disputes.find((each) => each.charge === charge.id) };
  }

  app.get<WithId>('/payments/:id', ({ params }, reply) => {
    const { charge, dispute } = paymentWith(params.id);
    const transfers = records.transfers.filter((each) => each.source_transaction === charge.id);
    const canDispute = !dispute && charge.paid && !charge.refunded;
    return show(reply, {
      title: 'Test payment',
      note: dispute && `Chargeback: ${dispute.status.replace('_', ' ')}.`,
      lines: [
        ...transfers.map(({ description, amount, amount_reversed }) => ({
          label: description ?? 'Transfer',
          amount: formatPence(amount - amount_reversed),
        })),
        { label: 'Refunded', amount: formatPence(charge.amount_refunded) },
        { label: 'Paid by card', amount: formatPence(charge.amount) },
      ],
      question: 'What happens next',
      choices: dispute ? VERDICTS : [{ value: 'disputed', label: 'The cardholder disputes it' }],
      submit: canDispute || (dispute && isUndecided(dispute)) ? 'Make it happen' : undefined,
      backUrl: paths.adminPayments,
    });
  });

  app.post<WithAnswer>('/payments/:id', ({ params, body, url }, reply) => {
    const { charge, dispute } = paymentWith(params.id);
    if (!dispute) openDispute(ledger, charge);
    else if (isUndecided(dispute) && body?.outcome !== 'disputed') {
      closeDispute(ledger, dispute, chosen(VERDICTS, body?.outcome).value);
    }
    return reply.redirect(url, 303);
  });
}
