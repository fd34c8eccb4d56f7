import { addDays } from '../bookings/london-time';

/** The days of the week. A request numbers them by their place here. */
export const WEEKDAYS = [
  ...['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
] as const;

/** The days on which a job could be done. With no `weekdays`, any in the range will do. */
export interface Days {
  firstDay: string;
  lastDay: string;
  weekdays: number[];
}

const weekdayOf = (day: string) => (new Date(day).getUTCDay() + 6) % 7;

/** Whether the job could be done on this day. */
export const isAmong = (day: string, { firstDay, lastDay, weekdays }: Days) =>
  day >= firstDay && day <= lastDay && (weekdays.length === 0 || weekdays.includes(weekdayOf(day)));

/** The first of the days that is not before `from`, if there is one. */
export function firstAmong(days: Days, from = days.firstDay): string | undefined {
  const start = from > days.firstDay ? from : days.firstDay;
  return WEEKDAYS.map((_, later) => addDays(start, later)).find((day) => isAmong(day, days));
}

const format = (day: string, options: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' }).replace(',', '');

const FULL = { day: 'numeric', month: 'long', year: 'numeric' } as const;

function describeRange({ firstDay, lastDay }: Days): string {
  const shares = (length: number) => firstDay.slice(0, length) === lastDay.slice(0, length);
  const [isOneYear, isOneMonth] = [shares('yyyy'.length), shares('yyyy-mm'.length)];
  if (isOneMonth && firstDay.endsWith('-01') && addDays(lastDay, 1).endsWith('-01')) {
    return `in ${format(firstDay, { month: 'long', year: 'numeric' })}`;
  }
  const first = format(firstDay, { ...FULL, ...(isOneYear && { year: undefined }) });
  return `from ${first} to ${format(lastDay, FULL)}`;
}

/** `Sat 13 March 2027`, `A Saturday in March 2027`, or `Any day from 1 March to 9 April 2027`. */
export function describeDays(days: Days): string {
  if (days.firstDay === days.lastDay) return format(days.firstDay, { ...FULL, weekday: 'short' });
  const names = WEEKDAYS.filter((_, weekday) => days.weekdays.includes(weekday));
  const which =
    names.length % WEEKDAYS.length === 0
      ? 'Any day'
      : `A ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}`;
  return `${which} ${describeRange(days)}`;
}
