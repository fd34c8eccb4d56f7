import type { Contracts } from '../contract';
import { referenceListCalls } from '../reference-lists/reference-list-calls';
import { bookingType } from './booking-type';

export const bookingTypeCalls = referenceListCalls(
  '/bookingtypes',
  'booking type',
  bookingType.shape,
) satisfies Contracts;
