import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { SELLERS_PAGE_SIZE } from '@touchline/shared/contracts/invoices/tax';
import { audit, csvDownload, route, sliceOf } from '../../../kernel';
import { AMOUNT_COLUMNS, firstReceiptAt, yearsBetween } from './receipts';
import { everyQuarter, quartersOf, sellerIdsOf } from './sellers';

const yearAt = (instant: Date) => Number(inLondon(instant).date.slice(0, 4));

export const sellerRoutes = [
  route('GET /tax/sellers', {
    access: 'host',
    async handle({ input }, { db, clock }) {
      const { year = yearAt(clock.now()), page } = input;
      const ids = await sellerIdsOf(db, year);
      const { offset, limit } = sliceOf({ page, pageSize: SELLERS_PAGE_SIZE });
      const sellers = await quartersOf(db, year, ids.slice(offset, offset + limit));
      return {
        year,
        years: yearsBetween(yearAt((await firstReceiptAt(db)) ?? clock.now()), yearAt(clock.now())),
        list: sellers.flatMap((quarters) => (quarters[0] ? { ...quarters[0], quarters } : [])),
        totalCount: ids.length,
      };
    },
  }),

  route('GET /tax/sellersCsv', {
    access: 'host',
    async handle({ caller, input }, context) {
      const { year = yearAt(context.clock.now()) } = input;
      await audit(context, 'sellers.exported', caller, { details: { year } });
      return csvDownload(
        `sellers-${year}.csv`,
        {
          'Seller id': (row) => row.id,
          Seller: (row) => row.name,
          'Name on invoices': (row) => row.legalName,
          Address: (row) => row.address,
          'VAT number': (row) => row.vatNumber,
          Quarter: (row) => `${year} Q${row.quarter}`,
          Bookings: (row) => row.bookings,
          ...AMOUNT_COLUMNS,
        },
        everyQuarter(context.db, year),
      );
    },
  }),
];
