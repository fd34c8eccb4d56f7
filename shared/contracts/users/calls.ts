import type { Contracts } from '../contract';

export const userCalls = {} satisfies Contracts;
