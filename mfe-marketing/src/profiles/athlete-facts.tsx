import type { CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { describeReach } from '@touchline/shared/contracts/talent/describe-figures';
import { SOCIAL_NETWORKS } from '@touchline/shared/contracts/talent/talent-rules';
import { Link } from '@touchline/shared/router';
import { Cluster, Rating } from '@touchline/shared/ui';
import { AtSign, BadgeCheck, CreditCard, MapPin, Megaphone, Shield, Users } from 'lucide-react';
import { describeFollowers, describeSocialFollowing } from './follower-counts';
import type { Fact } from './profile-frame';

export function factsOf(athlete: CallOutput<'GET /talent/athlete'>): Fact[] {
  const { club, teamName, town, rating, socialLinks, careerRows = [] } = athlete;
  const networks = Object.entries(SOCIAL_NETWORKS).filter(([network]) => socialLinks[network]);
  const isInCareer = careerRows.some((row) => row.club === teamName);

  return [
    { icon: BadgeCheck, text: athlete.isVerified && 'Verified' },
    { text: rating && <Rating {...rating} /> },
    {
      icon: Shield,
      text: club ? <Link to={paths.club(club.guid)}>{club.name}</Link> : !isInCareer && teamName,
    },
    { icon: MapPin, text: town && `${town}, travels ${describeReach(athlete.travelMiles)}` },
    { icon: CreditCard, text: athlete.takesCards && 'Pay by card' },
    { icon: Megaphone, text: describeSocialFollowing(athlete.socialFollowing) },
    {
      icon: AtSign,
      text: networks.length > 0 && (
        <Cluster gap={12}>
          {networks.map(([network, { label }]) => (
            <a key={network} href={socialLinks[network]} rel="nofollow noreferrer ugc">
              {label}
            </a>
          ))}
        </Cluster>
      ),
    },
    { icon: Users, text: describeFollowers(athlete.followers) },
  ];
}
