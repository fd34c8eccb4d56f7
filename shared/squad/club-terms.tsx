import type { ClubOffer } from '../contracts/clubs/offer';
import { Alert } from '../ui';
import { ShareTerms } from './share-terms';

export function ClubTerms({ club, isNewcomer }: { club: ClubOffer; isNewcomer?: boolean }) {
  const { option, plan, isVerified } = club;
  return (
    <>
      {isVerified === false && (
        <Alert
          tone="warning"
          messages="We have not verified this club yet. If you were not expecting this, check with the club first."
        />
      )}
      <ShareTerms
        option={option}
        pricePence={plan?.annualPricePence}
        trialDays={isNewcomer ? plan?.trialDays : undefined}
      />
    </>
  );
}
