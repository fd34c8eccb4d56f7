export const TERMS = {
  startsAt: '2027-06-12T18:00:00.000Z',
  endsAt: '2027-06-12T20:00:00.000Z',
  place: 'Leeds',
  feePence: 400_00,
  travelPence: 0,
};

export const anEvent = (overrides) => ({
  id: 1,
  kind: 'send',
  by: 'buyer',
  text: 'Open our terrace.',
  terms: TERMS,
  createdAt: '2027-06-01T09:00:00.000Z',
  ...overrides,
});

const aParty = (name) => ({ name, isDeleted: false, rating: null, contact: null });

/** A new enquiry, as its player sees it. */
export const aThread = (overrides) => ({
  guid: 'one',
  reference: 'B000001',
  status: 'Sent',
  topic: 'Appearances',
  topicId: 2,
  terms: TERMS,
  proposal: null,
  version: 1,
  waitingFor: 'player',
  reader: 'player',
  actions: ['accept', 'counter', 'decline'],
  dueAt: null,
  unread: 0,
  buyer: aParty('Test Bistro'),
  player: { ...aParty('Test Player'), handle: 'test_player', sport: 'golf', town: 'York' },
  club: { name: 'Test Club', option: 1 },
  payment: null,
  reviews: [],
  events: [anEvent()],
  ...overrides,
});
