import { AGREED } from '@touchline/shared/contracts/bookings/transitions';
import { sql } from 'drizzle-orm';
import { enquiries, enquiryEvents as events, ledger } from '../bookings/tables';
import { withinDays } from '../../kernel';
import { requests } from '../requests/tables';
import type { Days } from './periods';
import { countOf, overTime, shareOf, type Measure } from './tabulate';

/** Only a booking can be cancelled. */
const ONCE_BOOKED = [...AGREED, 'Cancelled'];
const MINUTES_A_DAY = 24 * 60;

/** Each enquiry, with the minutes that its player took to answer. */
const sent = ({ from }: Days) => sql`
  select ${enquiries.createdAt} as at, status, paid.enquiry_id is not null as is_paid,
    date_part('epoch', answers.at - ${enquiries.createdAt}) / 60 as wait
  from ${enquiries}
  left join (
    select enquiry_id, min(created_at) as at from ${events}
    where ${events.by} = 'player' and ${withinDays(events.createdAt, { from })} group by enquiry_id
  ) answers on answers.enquiry_id = ${enquiries.id}
  left join (
    select enquiry_id from ${ledger}
    where kind = 'paidToPlayer' and ${withinDays(ledger.createdAt, { from })}
    group by enquiry_id having sum(pence) > 0
  ) paid on paid.enquiry_id = ${enquiries.id}`;

export const funnel = overTime(sent, [
  countOf('Sent', sql`true`),
  countOf('Answered', sql`wait is not null`),
  countOf('Booked', sql`status in ${ONCE_BOOKED}`),
  countOf('Completed', sql`status = 'Completed'`),
  countOf('Paid', sql`is_paid and status = 'Completed'`),
]);

const asked = () => sql`
  select ${requests.createdAt} as at, array(
    select status from ${enquiries} offers where offers.brief_id = ${requests.briefId}) as statuses
  from ${requests}`;

export const requestFunnel = overTime(asked, [
  countOf('Made', sql`true`),
  countOf('Had an offer', sql`cardinality(statuses) > 0`),
  countOf('Booked', sql`statuses && ${sql.param(ONCE_BOOKED)}::text[]`),
  countOf('Completed', sql`'Completed' = any(statuses)`),
]);

/** An offer begins with its player's answer, so it has no wait. */
const sentByBuyers = (days: Days) => sql`${sent(days)}
  where not exists (select from ${requests} where ${requests.briefId} = ${enquiries.briefId})`;

const waitOf = (label: string, fraction: number): Measure => ({
  label,
  unit: 'minutes',
  of: sql`round(percentile_cont(${fraction}::float8) within group (order by wait))`,
});

export const replies = overTime(sentByBuyers, [
  waitOf('Median reply', 0.5),
  waitOf('9 in 10 within', 0.9),
  shareOf('Answered in a day', sql`wait <= ${MINUTES_A_DAY}`),
  countOf('Not answered', sql`wait is null`),
]);
