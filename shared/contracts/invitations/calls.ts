import type { Contracts } from '../contract';

export const invitationCalls = {} satisfies Contracts;
