import { formatAmount, formatDate } from '@touchline/shared/contracts';
import { eq } from 'drizzle-orm';
import { csvDownload, route } from '../../../kernel';
import { enquiries } from '../tables';
import { claimRoutes } from './claim-routes';
import { loadStatement } from './load-statement';
import { paymentDetailsRoutes } from './payment-details';
import { receiptRoutes } from './receipt-routes';
import { sharesOwed } from './shares-owed';

export const earningsRoutes = [
  route('GET /earnings/statement', {
    access: 'signed-in',
    handle: ({ caller, input }, context) => loadStatement(context, caller.tenant, input.month),
  }),

  route('GET /earnings/csv', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { payee, month, lines } = await loadStatement(context, caller.tenant, input.month);
      return csvDownload<(typeof lines)[number]>(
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
          ...(lines.some(({ vatPence, siteFeePence }) => vatPence + siteFeePence > 0) && {
            'VAT (GBP)': (line) => formatAmount(line.vatPence),
            'Site fee (GBP)': (line) => formatAmount(line.siteFeePence),
          }),
        },
        [lines],
      );
    },
  }),

  route('GET /earnings/sharesOwed', {
    access: 'signed-in',
    handle: ({ caller }, { db }) => sharesOwed(db, eq(enquiries.playerId, caller.tenant.id)),
  }),

  ...receiptRoutes,
  ...claimRoutes,
  ...paymentDetailsRoutes,
];
