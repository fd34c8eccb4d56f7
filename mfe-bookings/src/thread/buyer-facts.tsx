import { formatCount, formatDate } from '@touchline/shared/contracts';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Text } from '@touchline/shared/ui';
import { FigureList } from '../terms/figure-list';

type Buyer = Thread['buyer'];

const COMPANIES_HOUSE = 'https://find-and-update.company-information.service.gov.uk/search?q=';

const outsideLink = (href: string, text: string) => (
  <a href={href} target="_blank" rel="noreferrer nofollow ugc">
    {text}
  </a>
);

/** A buyer's record in a sentence, for the moment of accepting. */
export function describeRecord({ name, background, rating }: Buyer) {
  if (!background) return undefined;
  const { joinedAt, completedBookings } = background;
  const record = completedBookings
    ? `has completed ${countOf(completedBookings, 'booking')}`
    : 'has yet to complete a booking';
  const stars = rating ? ` Players give them ${rating.average.toFixed(1)} out of 5.` : '';
  return `${name} joined on ${formatDate(joinedAt)}, and ${record}.${stars}`;
}

export function BuyerFacts({ buyer: { background } }: { buyer: Buyer }) {
  if (!background) return null;
  const { contactName, website, companyNumber, joinedAt, completedBookings } = background;
  const host = website?.replace(/^https?:\/\//i, '');

  return (
    <>
      <FigureList
        figures={[
          { label: 'Sent by', value: contactName },
          host && { label: 'Website', value: outsideLink(`https://${host}`, host) },
          companyNumber && {
            label: 'Company number',
            value: outsideLink(COMPANIES_HOUSE + encodeURIComponent(companyNumber), companyNumber),
          },
          { label: 'Joined', value: formatDate(joinedAt) },
          { label: 'Bookings completed', value: formatCount(completedBookings) },
        ].filter((figure) => !!figure)}
      />
      <Text muted small>
        They gave their name and company details themselves.
      </Text>
    </>
  );
}
