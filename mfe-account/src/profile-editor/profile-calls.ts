import type { CallName } from '@touchline/shared/contracts';

/** The replies that a change to one's own profile outdates. */
export const PROFILE_CALLS: CallName[] = [
  'GET /talent/myProfile',
  'GET /talent/checklist',
  'GET /talent/athlete',
  'GET /talent/search',
  'GET /users/getDashboardInformation',
];
