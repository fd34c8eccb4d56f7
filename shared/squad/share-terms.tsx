import { formatPence } from '../contracts';
import {
  clubSharePence,
  formatShare,
  type PartnershipOption,
} from '../contracts/clubs/partnership';
import { Stack, Stat } from '../ui';

const EXAMPLE_FEE_PENCE = 60_000;

export function ShareTerms({ option }: { option: PartnershipOption }) {
  return (
    <Stack gap={12}>
      <Stat label="of each booking fee goes to the club" value={formatShare(option)} />
      <p>
        On a {formatPence(EXAMPLE_FEE_PENCE)} booking that is{' '}
        {formatPence(clubSharePence(EXAMPLE_FEE_PENCE, option))}. Travel costs are not shared.{' '}
        {option === 1
          ? 'The club pays your subscription. If you already pay for one, it stops renewing and the club takes over when it ends.'
          : 'You pay your own subscription.'}
      </p>
    </Stack>
  );
}
