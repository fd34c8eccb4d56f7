import { and, desc, eq, isNull } from 'drizzle-orm';
import { route, type Feature } from '../../../kernel';
import { offersCards } from '../accounts/describe-account';
import { totalHeld } from '../problems/reconcile';
import { resolveProblem } from '../problems/resolve-problem';
import { paymentProblems as problems, reconciliations } from '../tables';
import { listProblems } from './list-problems';

const isOpen = isNull(problems.closedAt);

export const host: Feature = {
  routes: [
    route('GET /paymentProblems/summary', {
      access: 'host',
      async handle(_, { db, settings }) {
        const [latest] = await db
          .select()
          .from(reconciliations)
          .orderBy(desc(reconciliations.day))
          .limit(1);
        return {
          isOffered: offersCards(settings),
          hasConnectWebhook: settings.STRIPE_CONNECT_WEBHOOK_SECRET !== undefined,
          heldPence: await totalHeld(db),
          openProblems: await db.$count(problems, isOpen),
          reconciliation: latest ?? null,
        };
      },
    }),

    route('GET /paymentProblems/list', {
      access: 'host',
      handle: ({ input }, context) => listProblems(context, input),
    }),

    route('POST /paymentProblems/resolve', {
      access: 'host',
      inPerson: true,
      async handle({ input: { id, remedy }, caller }, context) {
        await resolveProblem(context, id, remedy, caller);
        const [remaining] = await context.db
          .select()
          .from(problems)
          .where(and(eq(problems.id, id), isOpen));
        return { remaining: remaining?.detail ?? null };
      },
    }),
  ],
};
