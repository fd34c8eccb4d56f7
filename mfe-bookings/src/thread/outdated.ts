import type { CallName } from '@touchline/shared/contracts';

/** The replies that any step in a booking may outdate. */
export const OUTDATED: CallName[] = [
  'GET /enquiries/get',
  'GET /enquiries/list',
  'GET /earnings/statement',
  'GET /users/getDashboardInformation',
];
