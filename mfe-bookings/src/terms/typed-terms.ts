import { formatAmountForInput } from '@touchline/shared/contracts';
import { hoursOf } from '@touchline/shared/contracts/bookings/describe-terms';
import type { Terms } from '@touchline/shared/contracts/bookings/enquiry';
import type { Extras } from '@touchline/shared/contracts/bookings/extras';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';

/** Deliverables and usage as a form holds them. With no argument, they are empty. */
export const typedExtras = ({ deliverables = [], usage }: Extras = {}) => ({
  deliverables: deliverables.map(({ what, quantity, dueDate = '' }) => ({
    what,
    quantity: String(quantity),
    dueDate,
  })),
  usage: { scope: usage?.scope ?? ('none' as const), months: String(usage?.months ?? 12) },
});

/** Terms as a form holds them. */
export const typedTerms = (terms: Terms) => ({
  ...inLondon(terms.startsAt),
  hours: String(hoursOf(terms)),
  place: terms.place,
  fee: formatAmountForInput(terms.feePence),
  travel: terms.travelPence > 0 ? formatAmountForInput(terms.travelPence) : '',
  ...typedExtras(terms),
});
