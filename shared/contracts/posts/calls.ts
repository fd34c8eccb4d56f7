import type { Contracts } from '../contract';

export const postCalls = {} satisfies Contracts;
