import type { Contracts } from '../contract';

export const dashboardCalls = {} satisfies Contracts;
