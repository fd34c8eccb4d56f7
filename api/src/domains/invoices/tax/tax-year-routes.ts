import { formatDate } from '@touchline/shared/contracts';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { taxYearDays, taxYearOf } from '@touchline/shared/contracts/invoices/tax';
import { eq, sql } from 'drizzle-orm';
import { csvDownload, only, route, type Caller, type Context } from '../../../kernel';
import { nameOf, referenceOf } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { invoices } from '../tables';
import { AMOUNT_COLUMNS, firstReceiptAt, receiptsOn, takingsOf, yearsBetween } from './receipts';

const taxYearAt = (instant: Date) => taxYearOf(inLondon(instant).date);

function ownYear({ db, clock }: Context, { tenant }: Caller, year = taxYearAt(clock.now())) {
  const isOwn = eq(enquiries.playerId, tenant.id);
  return { year, isOwn, receipts: receiptsOn(db, taxYearDays(year), isOwn) };
}

const INVOICE_NUMBER = sql<string | null>`(select number from ${invoices} latest
  where latest.enquiry_id = ${enquiries.id} and latest.kind = 'invoice' order by latest.id desc limit 1)`;

export const taxYearRoutes = [
  route('GET /tax/year', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { db, clock } = context;
      const { year, isOwn, receipts } = ownYear(context, caller, input.year);
      const first = (await firstReceiptAt(db, isOwn)) ?? clock.now();
      return {
        year,
        years: yearsBetween(taxYearAt(first), taxYearAt(clock.now())),
        totals: only(await db.select(takingsOf(receipts)).from(receipts)),
      };
    },
  }),

  route('GET /tax/yearCsv', {
    access: 'signed-in',
    async handle({ caller, input }, context) {
      const { year, receipts } = ownYear(context, caller, input.year);
      const { id, topic, isPaidByCard } = enquiries;
      const { receivedAt, feePence, travelPence, vatPence } = receipts;
      const { clubSharePence, siteFeePence, receivedPence } = receipts;
      const rows = await context.db
        .select({
          ...{ id, topic, isPaidByCard, buyer: nameOf(enquiries.buyerId), number: INVOICE_NUMBER },
          ...{ receivedAt, feePence, travelPence, vatPence },
          ...{ clubSharePence, siteFeePence, receivedPence },
        })
        .from(receipts)
        .innerJoin(enquiries, eq(enquiries.id, receipts.enquiryId))
        .orderBy(receivedAt, id);

      return csvDownload<(typeof rows)[number]>(
        `tax-year-${year}-${year + 1}.csv`,
        {
          'Date received': (row) => formatDate(row.receivedAt),
          Reference: (row) => referenceOf(row.id),
          Invoice: (row) => row.number,
          Business: (row) => row.buyer,
          Topic: (row) => row.topic,
          Paid: (row) => (row.isPaidByCard ? 'By card' : 'Directly'),
          ...AMOUNT_COLUMNS,
        },
        [rows],
      );
    },
  }),
];
