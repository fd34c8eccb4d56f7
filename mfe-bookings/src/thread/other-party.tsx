import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Card, Rating, Text } from '@touchline/shared/ui';
import { FigureList } from '../terms/figure-list';
import { BuyerFacts } from './buyer-facts';

export function OtherParty({ thread }: { thread: Thread }) {
  const { status, reader, player } = thread;
  const { contact, rating, isDeleted } = reader === 'buyer' ? player : thread.buyer;
  if (isDeleted || !(contact || OPEN.includes(status))) return null;

  const isWeighingUp = reader === 'player' && !contact;

  return (
    <Card
      title={isWeighingUp ? 'About the buyer' : 'Contact'}
      actions={rating && <Rating {...rating} />}
    >
      {isWeighingUp && <BuyerFacts buyer={thread.buyer} />}
      {contact ? (
        <FigureList
          figures={[
            { label: 'Name', value: contact.name },
            { label: 'Email', value: <a href={`mailto:${contact.email}`}>{contact.email}</a> },
            ...(contact.phone
              ? [{ label: 'Phone', value: <a href={`tel:${contact.phone}`}>{contact.phone}</a> }]
              : []),
          ]}
        />
      ) : (
        <Text muted>You will see each other's contact details once this is booked.</Text>
      )}
      {reader === 'buyer' && player.handle && (
        <Link to={paths.athlete(player.handle)}>View profile</Link>
      )}
    </Card>
  );
}
