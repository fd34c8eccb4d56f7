import { PARTNERSHIP_OPTIONS } from '@touchline/shared/contracts';

/** The partnership options, as a club weighs them up. */
export const OPTIONS = [
  {
    option: 1,
    name: 'Full subscription',
    terms: [
      'The club pays for its players',
      `${PARTNERSHIP_OPTIONS[1].discountPercent}% discount on player registrations`,
    ],
  },
  {
    option: 2,
    name: 'Promote at no cost',
    terms: ['The club promotes it to the squad', 'Players pay their own subscription'],
  },
  {
    option: 3,
    name: 'Do nothing',
    terms: ['No subscription or promotion', 'Players name your club themselves'],
  },
] as const;
