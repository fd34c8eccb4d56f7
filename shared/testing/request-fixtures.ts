import { BOOKING_TERMS } from './booking-fixtures';
import { aGuid } from './fixtures';
import { anAthlete } from './talent-fixtures';

/** An open request for a Saturday in June, with what any of its readers is told. */
export const aRequest = (overrides) => ({
  guid: aGuid(5),
  status: 'Open',
  audience: 'open',
  buyerName: 'Test Bistro',
  topic: 'Appearances',
  place: 'Leeds',
  brief: 'Open our terrace.',
  firstDay: '2027-06-01',
  lastDay: '2027-06-30',
  weekdays: [5],
  time: '19:00',
  hours: 2,
  budgetPence: 500_00,
  wanted: 1,
  deliverables: [{ what: 'Instagram post', quantity: 2 }],
  createdAt: '2026-06-01T09:00:00.000Z',
  expiresAt: '2026-06-15T09:00:00.000Z',
  askedOf: 'All players who fit',
  offerCount: 0,
  waitingCount: 0,
  bookedCount: 0,
  ...overrides,
});

/** An offer that waits for its buyer. */
export const anOffer = (overrides) => ({
  guid: aGuid(3),
  status: 'Countered',
  waitingFor: 'buyer',
  version: 1,
  terms: BOOKING_TERMS,
  player: anAthlete(),
  miles: 22,
  note: null,
  warning: null,
  dueAt: '2026-06-06T09:00:00.000Z',
  ...overrides,
});
