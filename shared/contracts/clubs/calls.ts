import type { Contracts } from '../contract';

export const clubCalls = {} satisfies Contracts;
