import { formatPence, PARTNERSHIP_OPTIONS } from '@touchline/shared/contracts';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';

/** The three options as cards. Option 1 cannot be chosen on a site that takes no payments. */
export const describeOptions = (seatPence: number, takesPayments: boolean) =>
  [
    {
      value: 1,
      label: `Option 1: full subscription. Earn ${formatShare(1)}`,
      description: takesPayments
        ? `You pay for the players you choose, at ${PARTNERSHIP_OPTIONS[1].discountPercent}% off: ${formatPence(seatPence)} a year each, for at least one seat. Seats are charged and credited pro rata as players join and leave. The others are on option 2's terms.`
        : 'Not available, as this site is not set up to take payments yet.',
      disabled: !takesPayments,
    },
    {
      value: 2,
      label: `Option 2: promote at no cost. Earn ${formatShare(2)}`,
      description: 'You invite and promote your players, and they pay their own subscription.',
    },
    {
      value: 3,
      label: `Option 3: do nothing. Earn ${formatShare(3)}`,
      description: 'No subscription and no promotion. You earn from players who name your club.',
    },
  ] as const;
