/** The limits of enquiries, reviews and availability. */
export const BOOKING_LIMITS = {
  players: 10,
  placeLength: 200,
  textLength: 2000,
  daysAhead: 730,
  noticeDays: 90,
  blockedPeriods: 100,
  stars: 5,
  deliverables: 10,
  deliverableLength: 100,
  quantity: 500,
  usageMonths: 120,
  links: 20,
  linkLength: 500,
  addressLength: 250,
} as const;

/** How many enquiries, or reviews, make a page. */
export const BOOKINGS_PAGE_SIZE = 20;

/** The inbox's views, by their names in the address. */
export const INBOX_VIEWS = ['all', 'waiting', 'booked', 'finished'] as const;
export type InboxView = (typeof INBOX_VIEWS)[number];
