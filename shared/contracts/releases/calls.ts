import type { Contracts } from '../contract';

export const releaseCalls = {} satisfies Contracts;
