import { formatPence } from '../contracts';
import {
  clubSharePence,
  formatShare,
  type PartnershipOption,
} from '../contracts/clubs/partnership';
import { Stack, Stat } from '../ui';

const EXAMPLE_FEE_PENCE = 60_000;

interface ShareTermsProps {
  option: PartnershipOption;
  /** What a year costs a player who pays for themselves. */
  pricePence?: number;
  /** For someone who has no account yet. */
  trialDays?: number;
}

function ownSubscription({ pricePence, trialDays }: ShareTermsProps) {
  if (pricePence === undefined) return 'You pay your own subscription.';
  const trial = trialDays ? ` after a ${trialDays}-day free trial` : '';
  return `You pay your own subscription, which is ${formatPence(pricePence)} a year${trial}.`;
}

export function ShareTerms(terms: ShareTermsProps) {
  const { option } = terms;
  return (
    <Stack gap={12}>
      <Stat label="of each booking fee goes to the club" value={formatShare(option)} />
      <p>
        On a {formatPence(EXAMPLE_FEE_PENCE)} booking that is{' '}
        {formatPence(clubSharePence(EXAMPLE_FEE_PENCE, option))}. Travel costs are not shared.{' '}
        {option === 1
          ? 'The club pays your subscription. If you already pay for one, it stops renewing and the club takes over when it ends.'
          : ownSubscription(terms)}
      </p>
    </Stack>
  );
}
