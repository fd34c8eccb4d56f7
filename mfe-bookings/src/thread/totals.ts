import { getConfiguration } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { splitPrice, type Price } from '@touchline/shared/contracts/bookings/split-price';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import type { Figure } from '../terms/figure-list';

const total = (label: string, pence: number) => ({
  label,
  value: formatPence(pence),
  isTotal: true,
});
const less = (label: string, pence: number) => ({ label, value: `−${formatPence(pence)}` });

/** What a buyer pays, or what a player keeps. A price that names no VAT has that of the thread's terms. */
export function totalsOf(
  { reader, club, terms, rates }: Pick<Thread, 'reader' | 'club' | 'rates'> & Partial<Thread>,
  price: Price & { vatPercent?: number },
): Figure[] {
  const vatPercent = price.vatPercent ?? terms?.vatPercent ?? 0;
  const siteFeePercent = rates?.siteFeePercent ?? 0;
  const split = splitPrice(price, { vatPercent, siteFeePercent, clubOption: club?.option ?? null });
  if (reader === 'buyer') {
    return [total(vatPercent > 0 ? 'You pay, with VAT' : 'You pay', split.totalPence)];
  }
  return [
    club && less(`${formatShare(club.option)} to ${club.name}`, split.clubSharePence),
    siteFeePercent > 0 &&
      less(`${siteFeePercent}% to ${getConfiguration().siteName}`, split.siteFeePence),
    total('Your take-home', split.takeHomePence),
    vatPercent > 0 && {
      label: 'Plus VAT, for you to pass to HMRC',
      value: formatPence(split.vatPence),
    },
  ].filter((figure) => !!figure);
}
