import type { Contracts } from '../contract';

export const referenceListCalls = {} satisfies Contracts;
