import { useCall } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import { QueryState } from '@touchline/shared/ui';
import { Band } from '../marketing/band';
import { Offer } from '../marketing/offer';

export function Membership() {
  const plan = useCall('GET /payments/getPlan');
  return (
    <Band
      split
      eyebrow="Membership"
      title="One price, all season"
      lead="You agree every fee, and see your take-home before you accept. If your club has a full partnership, it pays your subscription too."
    >
      <QueryState query={plan} errorMessage="The price could not be loaded.">
        {({ annualPricePence, trialDays }) => (
          <Offer
            title="Player"
            figure={formatPence(annualPricePence)}
            unit={`a year, after a ${trialDays}-day free trial`}
            terms={[
              'A public profile with your rates',
              'A place in every search that you match',
              'Posts and followers in the community',
              'Figures on who is looking',
            ]}
          />
        )}
      </QueryState>
    </Band>
  );
}
