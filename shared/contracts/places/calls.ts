import type { Contracts } from '../contract';

export const placeCalls = {} satisfies Contracts;
