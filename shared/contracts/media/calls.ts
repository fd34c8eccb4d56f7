import type { Contracts } from '../contract';

export const mediaCalls = {} satisfies Contracts;
