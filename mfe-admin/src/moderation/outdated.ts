import type { CallName } from '@touchline/shared/contracts';

/** The replies that a host's decision outdates, or that a refused one shows to be stale. */
export const OUTDATED: CallName[] = [
  'GET /moderation/waiting',
  'GET /moderation/reported',
  'GET /moderation/profiles',
  'GET /disputes/list',
  'GET /talent/search',
  'GET /talent/athlete',
];
