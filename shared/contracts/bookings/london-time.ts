import { DAY, HOUR } from '../constants';

type Instant = Date | string | number;

// Swedish writes dates and times in the order of ISO 8601.
const wallClock = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'Europe/London',
  dateStyle: 'short',
  timeStyle: 'short',
});

/** What calendars and clocks in London show at an instant: `2026-12-31` and `19:45`. */
export function inLondon(instant: Instant) {
  const [date = '', time = ''] = wallClock.format(new Date(instant)).split(' ');
  return { date, time };
}

/** When London's clocks first show this. There is no such instant in the hour that they skip. */
export function fromLondon(date: string, time: string): Date | undefined {
  const asUtc = Date.parse(`${date}T${time}Z`);
  return [new Date(asUtc - HOUR), new Date(asUtc)].find((each) => inLondon(each).time === time);
}

/** The date this many days after another. */
export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** The month, such as `2026-12`, this many after another. */
export function addMonths(month: string, months: number): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}
