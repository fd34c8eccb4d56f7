import { TIME_ZONE } from './constants';

const LOCALE = 'en-GB';
const TWO_DIGIT_YEAR_CUTOFF = 60;

type Instant = Date | string | number;

/** Making a format takes far longer than using one, so each is made once, when first used. */
const dateFormats = new Map<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>();
const poundFormats: Partial<Record<0 | 2, Intl.NumberFormat>> = {};

const DATE = { dateStyle: 'short' } as const;
const EVENT_DAY = { weekday: 'short', day: 'numeric', month: 'long' } as const;
const TIME = { timeStyle: 'short' } as const;

function formatInLondon(instant: Instant, parts: Intl.DateTimeFormatOptions): string {
  const format =
    dateFormats.get(parts) ?? new Intl.DateTimeFormat(LOCALE, { timeZone: TIME_ZONE, ...parts });
  dateFormats.set(parts, format);
  const date = new Date(instant);
  // A format would throw, and take the whole page with it.
  return Number.isNaN(date.getTime()) ? String(date) : format.format(date);
}

/** `31/12/2026`, in London time. */
export function formatDate(instant: Instant): string {
  return formatInLondon(instant, DATE);
}

/** `Sat 13 March`, in London time: the day of something that is about to happen. */
export function formatEventDay(instant: Instant): string {
  return formatInLondon(instant, EVENT_DAY).replace(',', '');
}

/** `31/12/2026 19:45`, in London time. */
export function formatDateTime(instant: Instant): string {
  return `${formatDate(instant)} ${formatInLondon(instant, TIME)}`;
}

function formatPounds(pence: number, minimumFractionDigits: 0 | 2): string {
  const format = (poundFormats[minimumFractionDigits] ??= new Intl.NumberFormat(LOCALE, {
    style: 'currency',
    currency: 'GBP',
    // Otherwise negative zero would be `-£0`.
    signDisplay: 'negative',
    minimumFractionDigits,
  }));
  return format.format(pence / 100);
}

/** `£1,250.50`, or `£120` for whole pounds. */
export function formatPence(pence: number): string {
  return formatPounds(pence, pence % 100 === 0 ? 0 : 2);
}

/** `£120.00`, for a column of an invoice. */
export function formatPenceInFull(pence: number): string {
  return formatPounds(pence, 2);
}

/** `1250.50` or `120.00`: pence, or any currency's hundredths, as a number for a spreadsheet. */
export function formatAmount(minorUnits: number): string {
  return (minorUnits / 100).toFixed(2);
}

/** `1250.50`, or `120` for whole pounds: pence as a field holds them. `parsePounds` reads them back. */
export function formatAmountForInput(pence: number): string {
  return formatAmount(pence).replace('.00', '');
}

/** `120.00 GBP`, as an invoice's total is shown. */
export function formatInvoiceTotal(minorUnits: number, currency: string): string {
  return `${formatAmount(minorUnits)} ${currency.toUpperCase()}`;
}

/** `10,000`. */
export function formatCount(count: number): string {
  return count.toLocaleString(LOCALE);
}

/** The year that someone means by two digits: 61 is 1961, and 60 is 2060. */
export function fullYear(twoDigits: number): number {
  return twoDigits + (twoDigits > TWO_DIGIT_YEAR_CUTOFF ? 1900 : 2000);
}
