import { HOUR } from '../constants';
import { formatDate, formatEventDay, formatPence } from '../formats';
import { countOf } from '../talent/describe-figures';
import { describeExtras, describePolicy, lineOf } from './describe-extras';
import type { Terms } from './enquiry';
import { inLondon } from './london-time';
import { priceWithVat } from './split-price';

const NO_BREAK_SPACE = '\u00a0';

type Period = Pick<Terms, 'startsAt' | 'endsAt'>;

/** The hours that really pass, whatever the clocks do. */
export const hoursOf = ({ startsAt, endsAt }: Period) =>
  Math.round(((Date.parse(endsAt) - Date.parse(startsAt)) / HOUR) * 100) / 100;

/** `Sat 13 March 2027, 19:00`, in London time. */
export function describeMoment(instant: string): string {
  const { date, time } = inLondon(instant);
  return `${formatEventDay(instant)} ${date.slice(0, 'yyyy'.length)}, ${time}`;
}

/** `Sat 13 March 2027, 19:00 to 21:00 (2 hours)`, in London time. */
export function describePeriod(period: Period): string {
  const { startsAt, endsAt } = period;
  const isOneDay = formatDate(startsAt) === formatDate(endsAt);
  const end = isOneDay ? inLondon(endsAt).time : describeMoment(endsAt);
  const length = countOf(hoursOf(period), 'hour').replace(' ', NO_BREAK_SPACE);
  return `${describeMoment(startsAt)} to ${end} (${length})`;
}

const LINES: Record<string, (terms: Terms) => string> = {
  When: describePeriod,
  Where: ({ place }) => place,
  Fee: ({ feePence }) => formatPence(feePence),
  'Travel costs': ({ travelPence }) => (travelPence > 0 ? formatPence(travelPence) : 'None'),
};

const describeVat = (terms: Terms) =>
  terms.vatPercent ? `${terms.vatPercent}%, making ${formatPence(priceWithVat(terms))}` : 'None';

/** Terms as labelled lines. A line that differs from the earlier terms says what it `was`. */
export function describeTerms(terms: Terms, earlier: Terms = terms) {
  const [policy, earlierPolicy] = [terms.cancellation, earlier.cancellation];
  return [
    ...Object.entries(LINES).map(([label, describe]) =>
      lineOf(label, describe(terms), describe(earlier)),
    ),
    ...((terms.vatPercent ?? earlier.vatPercent)
      ? [lineOf('VAT', describeVat(terms), describeVat(earlier))]
      : []),
    ...describeExtras(terms, earlier),
    ...((policy ?? earlierPolicy)
      ? [lineOf('Cancelling', describePolicy(policy), describePolicy(earlierPolicy))]
      : []),
  ];
}

/** The same as plain text, such as `Fee: £500 (was £400)`. */
export const termsAsText = (terms: Terms, earlier?: Terms) =>
  describeTerms(terms, earlier).map(({ label, value, was }) =>
    `${label}: ${value}${was ? ` (was ${was})` : ''}`.replaceAll('\n', '; '),
  );
