import type { Contracts } from '../contract';

export const bookingTypeCalls = {} satisfies Contracts;
