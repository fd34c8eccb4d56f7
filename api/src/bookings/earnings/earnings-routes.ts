import { formatDate } from '@touchline/shared/contracts';
import { and, eq, or } from 'drizzle-orm';
import Papa from 'papaparse';
import { found, Refusal, route } from '../../core';
import { withEnquiry } from '../enquiries/locks';
import { recordStep } from '../enquiries/record-step';
import { enquiries, ledger } from '../tables';
import { earningsOf, payeeOf } from './ledger';
import { loadStatement } from './load-statement';

const AMOUNT_COLUMNS = [
  ['Fee', 'feePence'],
  ['Club share', 'clubSharePence'],
  ['Player net', 'netPence'],
  ['Travel costs', 'travelPence'],
  ['Outstanding', 'outstandingPence'],
] as const;

export const earningsRoutes = [
  route('GET /earnings/statement', {
    access: 'signed-in',
    handle: ({ caller, input }, context) => loadStatement(context, caller.tenant, input.month),
  }),

  route('GET /earnings/csv', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { payee, month, lines } = await loadStatement(context, caller.tenant, input.month);
      const fields = ['Reference', 'Completed', payee === 'club' ? 'Player' : 'Business', 'Topic'];
      const csv = Papa.unparse(
        {
          fields: [...fields, ...AMOUNT_COLUMNS.map(([header]) => `${header} (GBP)`)],
          data: lines.map((line) => [
            ...[line.reference, formatDate(line.completedAt), line.payer, line.topic],
            ...AMOUNT_COLUMNS.map(([, key]) => (line[key] / 100).toFixed(2)),
          ]),
        },
        { escapeFormulae: true },
      );
      // Excel reads a file as UTF-8 only if it starts with this mark.
      return new File([Papa.BYTE_ORDER_MARK, csv], `statement-${month}.csv`, {
        type: 'text/csv; charset=utf-8',
      });
    },
  }),

  route('POST /earnings/markReceived', {
    access: 'administrator',
    async handle({ caller: { tenant, user }, input }, context) {
      const { db, clock } = context;
      const isOwed = or(eq(enquiries.playerId, tenant.id), eq(enquiries.clubId, tenant.id));
      const booking = found(
        await db
          .select()
          .from(enquiries)
          .where(and(eq(enquiries.guid, input.guid), isOwed)),
        'booking',
      );

      await withEnquiry(db, booking, async (enquiry) => {
        const [earned] = await db.select().from(earningsOf(db, tenant, enquiry));
        if (!earned)
          throw new Refusal('conflict', 'Nothing is owed until the booking is completed.');
        if (earned.outstandingPence === 0) return;

        const isClub = payeeOf(tenant) === 'club';
        await db.insert(ledger).values({
          enquiryId: enquiry.id,
          kind: isClub ? 'paidToClub' : 'paidToPlayer',
          pence: earned.outstandingPence,
          createdAt: clock.now(),
        });
        if (!isClub)
          await recordStep(context, enquiry, { kind: 'paid', by: 'player', authorId: user.id });
      });
    },
  }),
];
