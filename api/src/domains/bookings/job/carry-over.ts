import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import type { Enquiry } from '../tables';

/** What still holds under a booking's new terms: the address if the place does, and work that is still enough. */
export function carryOver({ place, venue, deliverables, deliveries }: Enquiry, terms: Terms) {
  const quantityOf = (what: string, list: Terms['deliverables'] | null) =>
    list?.find((each) => each.what === what)?.quantity;
  return {
    venue: terms.place === place ? venue : null,
    deliveries: deliveries?.filter(
      ({ what }) =>
        (quantityOf(what, terms.deliverables) ?? Infinity) <= (quantityOf(what, deliverables) ?? 0),
    ),
  };
}
