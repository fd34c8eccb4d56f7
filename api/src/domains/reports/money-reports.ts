import { sql } from 'drizzle-orm';
import { withinDays } from '../../kernel';
import { DELETED_NAME, type LedgerKind } from '../bookings';
import { enquiries, ledger } from '../bookings/tables';
import { tenants } from '../identity/tables';
import { countOf, overTime, ranked, type Measure } from './tabulate';

const sumOf = (label: string, ...kinds: LedgerKind[]): Measure => ({
  label,
  unit: 'pence',
  of: sql`sum(pence) filter (where kind in ${kinds})`,
});

const PARTS_OF_FEE: LedgerKind[] = ['net', 'clubShare', 'siteFee'];
const FEES = sumOf('Fees', ...PARTS_OF_FEE);
const SHARES = sumOf('Club shares', 'clubShare');
const BOOKINGS = countOf('Bookings', sql`kind = 'net'`);

export const fees = overTime(
  () => sql`select created_at as at, kind, pence from ${ledger} where kind in ${PARTS_OF_FEE}`,
  [FEES, sumOf("Players' net", 'net'), SHARES, BOOKINGS],
);

export const clubs = ranked(
  ['Club'],
  (days) => sql`
    select array[coalesce(${tenants.name}, ${DELETED_NAME}), ${tenants.id}::text] as key, kind, pence
    from ${ledger}
    join ${enquiries} on ${enquiries.id} = ${ledger.enquiryId} and ${enquiries.clubOption} is not null
    left join ${tenants} on ${tenants.id} = ${enquiries.clubId}
    where kind in ${PARTS_OF_FEE} and ${withinDays(ledger.createdAt, days)}`,
  [SHARES, FEES, BOOKINGS],
);
