import type { Contracts } from '../contract';

export const talentCalls = {} satisfies Contracts;
