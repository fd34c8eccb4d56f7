import type { Owed, Terms } from '@touchline/shared/contracts/bookings/enquiry';
import type { Action, Actor } from '@touchline/shared/contracts/bookings/transitions';
import { defineEvent } from '../../kernel';
import type { Enquiry } from './tables';

// Each is emitted with the brief locked, and its booking is the row as it has just become.

/** Terms have been accepted: the first, or a change to those agreed `before`. */
export const bookingAgreed = defineEvent<{ booking: Enquiry; before?: Terms }>('booking agreed');

/** What is owed has become final, and may be nothing. It happens once, at completion or cancellation. */
export const bookingSettled = defineEvent<{
  booking: Enquiry;
  owed: Owed;
  action: Action;
  by: Actor;
}>('booking settled');

/** One side has reported a problem, which a host must settle. */
export const bookingDisputed = defineEvent<Enquiry>('booking disputed');

/** The wanted number are booked, and the brief's other enquiries have been closed. */
export const briefFilled = defineEvent<{ briefId: number }>('brief filled');
