import { formatAmount, formatDate } from '@touchline/shared/contracts';
import { and, eq, or } from 'drizzle-orm';
import { csvDownload, found, Refusal, route } from '../../../kernel';
import { withEnquiry } from '../enquiries/locks';
import { recordStep } from '../enquiries/record-step';
import { enquiries } from '../tables';
import { balanceOf, OWED_TO, payeeOf } from './balances';
import { recordPayment } from './ledger';
import { loadStatement } from './load-statement';

export const earningsRoutes = [
  route('GET /earnings/statement', {
    access: 'signed-in',
    handle: ({ caller, input }, context) => loadStatement(context, caller.tenant, input.month),
  }),

  route('GET /earnings/csv', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { payee, month, lines } = await loadStatement(context, caller.tenant, input.month);
      return csvDownload(
        `statement-${month}.csv`,
        {
          Reference: (line) => line.reference,
          Completed: (line) => formatDate(line.completedAt),
          [payee === 'club' ? 'Player' : 'Business']: (line) => line.payer,
          Topic: (line) => line.topic,
          'Fee (GBP)': (line) => formatAmount(line.feePence),
          'Club share (GBP)': (line) => formatAmount(line.clubSharePence),
          'Player net (GBP)': (line) => formatAmount(line.netPence),
          'Travel costs (GBP)': (line) => formatAmount(line.travelPence),
          'Outstanding (GBP)': (line) => formatAmount(line.outstandingPence),
        },
        [lines],
      );
    },
  }),

  route('POST /earnings/markReceived', {
    access: 'administrator',
    async handle({ caller: { tenant, user }, input }, context) {
      const { db } = context;
      const isOwed = or(eq(enquiries.playerId, tenant.id), eq(enquiries.clubId, tenant.id));
      const booking = found(
        await db
          .select()
          .from(enquiries)
          .where(and(eq(enquiries.guid, input.guid), isOwed)),
        'booking',
      );

      await withEnquiry(db, booking, async (enquiry) => {
        const balance = await balanceOf(db, enquiry);
        if (!balance)
          throw new Refusal('conflict', 'Nothing is owed until the booking is completed.');
        if (enquiry.isPaidByCard)
          throw new Refusal('conflict', 'This booking is paid by card, which records itself.');
        const payee = payeeOf(tenant);
        const pence = balance[OWED_TO[payee]];
        if (pence === 0) return;

        await recordPayment(context, enquiry, { payee, pence });
        if (payee === 'player')
          await recordStep(context, enquiry, { kind: 'paid', by: 'player', authorId: user.id });
      });
    },
  }),
];
