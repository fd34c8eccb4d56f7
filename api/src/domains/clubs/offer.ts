import { formatPence } from '@touchline/shared/contracts';
import {
  formatShare,
  offeredOption,
  type PartnershipOption,
} from '@touchline/shared/contracts/clubs/partnership';
import { sql } from 'drizzle-orm';
import { Refusal, type Settings } from '../../kernel';
import { squadLinks } from './tables';

/** `offeredOption` for each row of `squadLinks`. */
export const offerOn = (clubOption: PartnershipOption) =>
  sql<PartnershipOption>`(case when ${squadLinks.isPaidFor} then ${clubOption}::smallint
    else ${offeredOption(clubOption, false)}::smallint end)`;

/** Adds what a player would pay to a club's offer. */
export const withPlan = <Offer>(offer: Offer, { PLAYER_PRICE_PENCE, TRIAL_DAYS }: Settings) => ({
  ...offer,
  plan: { annualPricePence: PLAYER_PRICE_PENCE, trialDays: TRIAL_DAYS },
});

/** An option's terms, as a mail states them. */
export const termsOf = (option: PartnershipOption, { PLAYER_PRICE_PENCE }: Settings) => ({
  share: formatShare(option),
  subscription:
    option === 1
      ? 'The club pays your subscription.'
      : `You pay your own subscription, which is ${formatPence(PLAYER_PRICE_PENCE)} a year.`,
});

/** A player agrees only to the share that they were shown. */
export function requireOffer(club: string, offered: PartnershipOption, shown: PartnershipOption) {
  if (offered === shown) return;
  throw new Refusal('conflict', `${club} now asks for ${formatShare(offered)}. Please look again.`);
}
