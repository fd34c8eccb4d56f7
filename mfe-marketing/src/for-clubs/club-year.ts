import {
  clubSharePence,
  seatPricePence,
  type PartnershipOption,
} from '@touchline/shared/contracts/clubs/partnership';

export interface Season {
  players: number;
  bookingsEach: number;
  feePounds: number;
}

/** What a club would earn, pay and keep in a year under one option, in pence. */
export function clubYear(season: Season, option: PartnershipOption, annualPricePence: number) {
  const { players, bookingsEach, feePounds } = season;
  const share = players * bookingsEach * clubSharePence(feePounds * 100, option);
  const cost = option === 1 ? players * seatPricePence(annualPricePence) : 0;
  return { share, cost, net: share - cost };
}
