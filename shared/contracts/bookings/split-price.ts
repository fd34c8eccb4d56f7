import { clubSharePence, type PartnershipOption } from '../clubs/partnership';

/** What a booking charges for, before VAT. */
export interface Price {
  feePence: number;
  travelPence: number;
}

/** What is added to a price and taken from it. A booking's are fixed when it is agreed. */
export interface Rates {
  vatPercent: number;
  siteFeePercent: number;
  clubOption: PartnershipOption | null;
}

/** The VAT on an amount, to the nearest penny. */
export const vatOn = (pence: number, vatPercent: number) => Math.round((pence * vatPercent) / 100);

/**
 * Divides what a buyer pays. Shares come out of the fee before VAT and are rounded down, so the
 * odd penny is the player's, as are the travel costs and the VAT.
 */
export function splitPrice({ feePence, travelPence }: Price, rates: Rates) {
  const vatPence = vatOn(feePence + travelPence, rates.vatPercent);
  const share = rates.clubOption ? clubSharePence(feePence, rates.clubOption) : 0;
  const siteFeePence = Math.floor((feePence * rates.siteFeePercent) / 100);
  const netPence = feePence - share - siteFeePence;
  return {
    feePence,
    travelPence,
    vatPence,
    /** What the buyer pays. */
    totalPence: feePence + travelPence + vatPence,
    clubSharePence: share,
    siteFeePence,
    /** The player's part of the fee. */
    netPence,
    /** What the player keeps once they have passed on the VAT. */
    takeHomePence: netPence + travelPence,
    /** What the player is sent when the site divides the money. */
    toPlayerPence: netPence + travelPence + vatPence,
  };
}

/** A price, with each party's part of it. */
export type Split = ReturnType<typeof splitPrice>;

/** What a buyer pays for these terms. */
export const priceWithVat = ({
  feePence,
  travelPence,
  vatPercent = 0,
}: Price & { vatPercent?: number }) =>
  feePence + travelPence + vatOn(feePence + travelPence, vatPercent);
