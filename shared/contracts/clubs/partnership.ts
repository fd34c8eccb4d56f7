import { PARTNERSHIP_OPTIONS } from '../constants';

/** A club's partnership option. The lower the number, the higher the share. */
export type PartnershipOption = keyof typeof PARTNERSHIP_OPTIONS;

/** The most players that one sheet may invite, and the longest sheet in characters. */
export const SQUAD_SHEET_LIMITS = { players: 200, characters: 200_000 } as const;

/** `7.5%`. */
export function formatShare(option: PartnershipOption): string {
  return `${PARTNERSHIP_OPTIONS[option].sharePercent}%`;
}

/** A club's share of a fee, rounded down to the penny. */
export function clubSharePence(feePence: number, option: PartnershipOption): number {
  return Math.floor((feePence * PARTNERSHIP_OPTIONS[option].sharePercent) / 100);
}

/** What a club on option 1 pays for a year of one player. */
export function seatPricePence(annualPricePence: number): number {
  return Math.round((annualPricePence * (100 - PARTNERSHIP_OPTIONS[1].discountPercent)) / 100);
}
