import type { CallName, CallOutput } from '@touchline/shared/contracts';

export type Category = CallOutput<'GET /bookingtypes/get'>;

/** What every change to a category outdates. */
export const invalidates: CallName[] = ['POST /bookingtypes/list'];
