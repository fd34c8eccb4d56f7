import { termsAsText } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import { otherSide, type Side } from '@touchline/shared/contracts/bookings/transitions';
import { PHONE_COLUMN } from '../parties';
import type { Enquiry } from '../tables';
import { termsOf } from '../terms';

function detailsForTheDay(booking: Enquiry, other: Side) {
  if (booking.status !== 'Booked') return [];
  const phone = booking[PHONE_COLUMN[other]];
  return [
    ...(booking.venue ? [`Venue: ${booking.venue}`] : []),
    ...(phone ? [`Their phone for the day: ${phone}`] : []),
  ];
}

/** What every mail about an enquiry tells one side. Terms that differ from the `earlier` ones say so. */
export function mailVariables(
  enquiry: Enquiry,
  to: Side,
  names: Record<Side, string>,
  { terms = termsOf(enquiry), earlier }: { terms?: Terms; earlier?: Terms } = {},
) {
  const other = otherSide(to);
  const lines = [...termsAsText(terms, earlier), ...detailsForTheDay(enquiry, other)];
  return {
    guid: enquiry.guid,
    topic: enquiry.topic,
    other: names[other],
    // A wording that a host has saved names four lines, so the last of them carries the rest.
    terms: [...lines.slice(0, 3), lines.slice(3).join('\n\n')],
  };
}
