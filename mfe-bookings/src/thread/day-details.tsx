import { download } from '@touchline/shared/api';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { Button, Card, Cluster, DownloadButton, Text } from '@touchline/shared/ui';
import { CalendarPlus, MapPin } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { FigureList } from '../terms/figure-list';

// It brings the phone library, which the rest of the thread does without.
const DayDetailsDialog = lazy(() => import('./day-details-dialog'));

const mapOf = (address: string) =>
  `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(address)}`;

export function DayDetails({ thread }: { thread: Thread }) {
  const { guid, reference, status, reader, day } = thread;
  const [isEditing, setEditing] = useState(false);
  if (status !== 'Booked') return null;

  const { venue, buyerPhone, playerPhone } = day ?? {};
  const [own, theirs] = reader === 'buyer' ? [buyerPhone, playerPhone] : [playerPhone, buyerPhone];
  const figures = [
    venue && {
      label: 'Venue',
      value: (
        <a href={mapOf(venue)} target="_blank" rel="noreferrer">
          {venue}
        </a>
      ),
    },
    theirs && { label: 'Their phone', value: <a href={`tel:${theirs}`}>{theirs}</a> },
    own && { label: 'Your phone', value: own },
  ].filter((figure) => !!figure);

  return (
    <Card title="On the day">
      {figures.length > 0 ? (
        <FigureList figures={figures} />
      ) : (
        <Text muted>Add the venue's address, and a number that you will answer on the day.</Text>
      )}
      <Cluster>
        <Button variant="secondary" icon={MapPin} onClick={() => setEditing(true)}>
          {figures.length > 0 ? 'Edit Details' : 'Add Details'}
        </Button>
        <DownloadButton
          icon={CalendarPlus}
          save={() => download('GET /calendar/booking', `booking-${reference}.ics`, { guid })}
        >
          Add to Calendar
        </DownloadButton>
      </Cluster>
      {isEditing && (
        <Suspense>
          <DayDetailsDialog
            guid={guid}
            venue={venue ?? ''}
            phone={own ?? ''}
            onClose={() => setEditing(false)}
          />
        </Suspense>
      )}
    </Card>
  );
}
