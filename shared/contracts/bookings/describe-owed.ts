import { formatPence } from '../formats';
import type { Owed } from './enquiry';

/** `£300 of the £600 fee, and no travel costs`, with `plus VAT` for a player who charges it. */
export function describeOwed(owed: Owed, agreed: Owed, vatPercent = 0): string {
  const fee = `${formatPence(owed.feePence)} of the ${formatPence(agreed.feePence)} fee`;
  const travel = owed.travelPence > 0 ? `${formatPence(owed.travelPence)} of` : 'no';
  return [fee, agreed.travelPence > 0 && `and ${travel} travel costs`, vatPercent > 0 && 'plus VAT']
    .filter(Boolean)
    .join(', ');
}

/** What a finished booking leaves owing, unless that is simply all that was agreed. */
export function describeOutcome(owed: Owed, agreed: Owed, vatPercent = 0): string | undefined {
  if (owed.feePence + owed.travelPence === 0) return 'Nothing is owed.';
  if (owed.feePence === agreed.feePence && owed.travelPence === agreed.travelPence)
    return undefined;
  return `The buyer is charged ${describeOwed(owed, agreed, vatPercent)}.`;
}
