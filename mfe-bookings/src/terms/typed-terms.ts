import { hoursOf } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';

/** `600`, or `99.50`. */
export const typedPence = (pence: number) => (pence / 100).toFixed(pence % 100 === 0 ? 0 : 2);

/** Terms as a form holds them. */
export const typedTerms = (terms: Terms) => ({
  ...inLondon(terms.startsAt),
  hours: String(hoursOf(terms)),
  place: terms.place,
  fee: typedPence(terms.feePence),
  travel: terms.travelPence > 0 ? typedPence(terms.travelPence) : '',
});
