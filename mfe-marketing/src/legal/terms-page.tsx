import { getConfiguration } from '@touchline/shared/api';
import { MINIMUM_AGE } from '@touchline/shared/contracts';
import { Link } from '@touchline/shared/router';
import { LegalText } from './legal-text';

export default function TermsPage() {
  const { siteName } = getConfiguration();
  return (
    <LegalText
      title="Terms of Service"
      subtitle={`The rules of the game for everyone who uses ${siteName}.`}
      clauses={{
        'What we do': [
          `${siteName} helps businesses to find athletes. We are not an athlete’s agent or employer, and any agreement for work is between the athlete and the business.`,
        ],
        'Your account': [
          `You must be at least ${MINIMUM_AGE}. Give true details, keep your password to yourself, and register a club or company only if you may act for it.`,
          'An organisation’s administrators decide who belongs to it and what they may do.',
        ],
        'Profiles and rates': [
          'Athletes write their own profiles and report their own social following. Rates and estimates are indicative, and are not an offer.',
          'Athletes must check that their work is allowed by their playing contract and governing body, and must label paid posts as advertising.',
        ],
        Subscriptions: [
          'A player’s subscription starts with a free trial, is paid yearly and renews until cancelled. After cancelling, it runs to the end of the period paid for. Without one, a profile is not listed.',
          'Business accounts are free.',
        ],
        'Fees and clubs': [
          `A business pays an athlete directly. ${siteName} does not hold that money, and each side looks after its own tax.`,
          <>
            A club linked to a player receives the share of its{' '}
            <Link to="/clubs">partnership option</Link>. The player agrees to the share first, and
            again before it rises. Either side may end the link.
          </>,
        ],
        'What you post': [
          'You keep the rights to your words, pictures and videos, and allow us to show them on the site until you delete them. Post only what is yours to share.',
          'We may remove anything unlawful, abusive or misleading, hide a profile, or close an account that breaks these terms.',
        ],
        Leaving: [
          'You may delete your account at any time. If you own an organisation, that deletes the organisation and ends its billing.',
        ],
        'The law': [
          'These terms are governed by the law of England and Wales. They do not affect your rights as a consumer.',
        ],
      }}
    />
  );
}
