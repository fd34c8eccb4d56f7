import { and, eq, isNull } from 'drizzle-orm';
import { defineMail, type Context } from '../../../kernel';
import * as paths from '@touchline/shared/contracts/paths';
import { referenceOf } from '../../bookings';
import { users } from '../../identity/tables';
import { paymentProblems as problems, type Move, type PaymentProblem } from '../tables';

type Problem = Omit<typeof problems.$inferInsert, 'openedAt'>;
type Identity = Pick<PaymentProblem, 'kind' | 'subject'>;

const problemMail = defineMail({
  id: 'payment-problem',
  name: 'Payment problem',
  kind: 'service',
  sentWhen:
    'There is a chargeback, a failed transfer or refund, money held for long, or a difference from Stripe.',
  subject: '{{ about }}: a payment needs attention',
  heading: 'A payment needs attention',
  paragraphs: ['{{ about }}. {{ detail }}'],
  action: { label: 'See what to do', path: paths.adminPayments },
  example: { about: 'Booking B000123', detail: "The buyer's bank disputes a payment of £625." },
});

const isProblem = ({ kind, subject }: Identity) =>
  and(eq(problems.kind, kind), eq(problems.subject, subject));

/** The one problem that stands for every failed try at a move. */
export const failureOf = (enquiryId: number, { kind, payee }: Pick<Move, 'kind' | 'payee'>) => ({
  kind: `${kind}Failed` as const,
  subject: `${enquiryId} ${payee ?? 'buyer'}`,
  enquiryId,
  payee,
});

/** Tells the hosts of a problem, and says whether it was news. One that was closed stays so, unless `again`. */
export function openProblem(
  { db, clock, mail }: Context,
  problem: Problem,
  reopen?: 'again',
): Promise<boolean> {
  return db.transaction(async () => {
    const opened = { ...problem, openedAt: clock.now(), closedAt: null };
    const added = await db.insert(problems).values(opened).onConflictDoNothing().returning();
    if (added.length === 0) {
      if (!reopen) return false;
      const [known] = await db.select().from(problems).where(isProblem(problem)).for('update');
      await db
        .update(problems)
        .set(known?.closedAt ? opened : problem)
        .where(isProblem(problem));
      if (!known?.closedAt) return false;
    }

    const about = problem.enquiryId
      ? `Booking ${referenceOf(problem.enquiryId)}`
      : 'Reconciliation';
    for (const { email } of await db.select().from(users).where(eq(users.isHost, true))) {
      await mail.send(email, problemMail, { about, detail: problem.detail });
    }
    return true;
  });
}

export async function closeProblem({ db, clock }: Context, problem: Identity): Promise<void> {
  await db
    .update(problems)
    .set({ closedAt: clock.now() })
    .where(and(isProblem(problem), isNull(problems.closedAt)));
}
