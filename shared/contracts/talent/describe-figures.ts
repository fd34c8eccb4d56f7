import { formatCount, formatPence } from '../formats';
import { MILE_STEPS, PROFILE_LIMITS } from './talent-rules';

/** `1 athlete`, or `1,200 athletes`. */
export const countOf = (count: number, noun: string) =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `within 25 miles`, or `anywhere in the UK`. */
export const describeReach = (miles: number) =>
  miles >= PROFILE_LIMITS.travelMiles ? 'anywhere in the UK' : `within ${countOf(miles, 'mile')}`;

/** The distances to choose from, with the present one among them even if it is not a usual step. */
export const reachChoices = (present?: number) =>
  [...new Set([...MILE_STEPS, present ?? MILE_STEPS[0]])]
    .sort((a, b) => a - b)
    .map((miles) => ({
      miles,
      label: describeReach(miles).replace(/^./, (letter) => letter.toUpperCase()),
    }));

/** `12 miles away`. Both ends are only the middle of a town, so it claims no more precision. */
export const describeDistance = (miles: number) =>
  miles < 1 ? 'Local' : `${countOf(Math.round(miles), 'mile')} away`;

/** `12.5k`. Not by `Intl`, which gives `K` in some engines, so that a drawn page would not hydrate. */
export const formatFollowing = (count: number) => {
  const inUnitsOf = (unit: number) => Math.round((count * 10) / unit) / 10;
  if (count < 1e3) return String(count);
  if (inUnitsOf(1e3) < 1e3) return `${inUnitsOf(1e3)}k`;
  return inUnitsOf(1e6) < 1e3 ? `${inUnitsOf(1e6)}m` : `${inUnitsOf(1e9)}bn`;
};

/** `£600`, or `£600 + VAT` for a player who adds it. */
export const formatPrice = (pence: number, { vatPercent }: { vatPercent?: number } = {}) =>
  formatPence(pence) + (vatPercent ? ' + VAT' : '');
