import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { enquiryPath } from '@touchline/shared/contracts/bookings/enquiry-path';
import { ButtonLink, Card } from '@touchline/shared/ui';
import { useState } from 'react';
import { storedDraft } from '../enquiry/draft';
import { Suggestions } from '../players/suggestions';
import { typedExtras, typedTerms } from '../terms/typed-terms';

export function SimilarPlayers({ thread }: { thread: Thread }) {
  const { reader, status, terms, topicId, player, events } = thread;
  const [now] = useState(() => new Date().toISOString());
  if (reader !== 'buyer' || (status !== 'Declined' && status !== 'Expired')) return null;

  const { date, time, hours, place } = typedTerms(terms);
  const day = terms.startsAt > now ? date : null;
  const job = {
    topic: topicId ? String(topicId) : null,
    sport: player.sport,
    date: day,
    hours,
    place,
  };
  // The brief is passed in the draft, as it is too long and too private for a URL.
  const keepBrief = () => storedDraft.save({ brief: events[0]?.text, ...typedExtras(terms) });

  return (
    <Card title="Similar players" description="The same sport, and the same kind of work.">
      <Suggestions
        filters={job}
        otherwiseNear={player.town}
        except={[player.handle]}
        action={({ handle, name }) => (
          <ButtonLink
            to={enquiryPath([handle], { ...job, time })}
            variant="secondary"
            size="small"
            aria-label={`Enquire: ${name}`}
            onClick={keepBrief}
          >
            Enquire
          </ButtonLink>
        )}
      />
    </Card>
  );
}
