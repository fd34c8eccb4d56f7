import { formatPence } from '@touchline/shared/contracts';
import type { FastifyReply } from 'fastify';
import { renderPage } from '../../render-page';
import type { WithId } from '../api/parameters';
import type { InvoiceLine } from '../records';
import { CHOICES } from '../test-methods';

/** A hosted page asks one question: which test card, or else which outcome. */
export type WithAnswer = WithId & { Body?: { card?: string; outcome?: string } };

export const DECLINED = 'Your card was declined.';

interface Choice {
  value: string;
  label: string;
}

interface HostedPage {
  title: string;
  backUrl?: string;
  error?: string;
  note?: string;
  lines?: { label: string; amount: string }[];
  submit?: string;
  /** What is asked, if it is not which card to use. */
  question?: string;
  choices?: readonly Choice[];
}

export const show = (reply: FastifyReply, page: HostedPage) =>
  reply
    .type('text/html; charset=utf-8')
    .send(renderPage('stripe/pages/hosted-page', { choices: CHOICES, ...page }));

/** The choice with a value, or the first, which is the one that a page starts with. */
export const chosen = <Choices extends readonly [Choice, ...Choice[]]>(
  choices: Choices,
  value?: string,
): Choices[number] => choices.find((each) => each.value === value) ?? choices[0];

export const bill = (
  lines: InvoiceLine[],
  due = lines.reduce((sum, { amount }) => sum + amount, 0),
) => ({
  submit: `Pay ${formatPence(due)}`,
  lines: [
    ...lines.map((line) => ({ label: line.description, amount: formatPence(line.amount) })),
    { label: 'Due today', amount: formatPence(due) },
  ],
});

export const afterCheckout = ({ id, success_url }: { id: string; success_url: string }) =>
  success_url.replace('{CHECKOUT_SESSION_ID}', id);
