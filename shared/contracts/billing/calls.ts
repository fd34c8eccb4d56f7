import type { Contracts } from '../contract';

export const billingCalls = {} satisfies Contracts;
