import type { CallOutput } from '@touchline/shared/contracts';

export type Club = CallOutput<'GET /clubs/getClub'>;
