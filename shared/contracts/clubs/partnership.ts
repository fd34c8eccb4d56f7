import { PARTNERSHIP_OPTIONS } from '../constants';

/** A club's partnership option. The lower the number, the higher the share. */
export type PartnershipOption = keyof typeof PARTNERSHIP_OPTIONS;

/** The most players that one sheet may invite, the longest sheet, and the largest .xlsx file. */
export const SQUAD_SHEET_LIMITS = {
  players: 1000,
  characters: 500_000,
  workbookMegabytes: 5,
} as const;

/** The most groups that a club may have, and the longest name for one. */
export const GROUP_LIMITS = { groups: 50, nameLength: 40 } as const;

/** Stands in for a first or last name that a list of addresses does not give. */
export const NO_NAME = '-';

/** The option that a club offers one player. On option 1, those whom it does not pay for have option 2. */
export function offeredOption(
  clubOption: PartnershipOption,
  isPaidFor: boolean,
): PartnershipOption {
  return clubOption === 1 && !isPaidFor ? 2 : clubOption;
}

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
