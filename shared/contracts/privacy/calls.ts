import type { Contracts } from '../contract';

export const privacyCalls = {} satisfies Contracts;
