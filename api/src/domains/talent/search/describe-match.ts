import { formatPence } from '@touchline/shared/contracts';
import { searchRow, type SearchRow } from '@touchline/shared/contracts/talent/athlete';
import { estimatePence } from '@touchline/shared/contracts/talent/estimate';
import { roundMiles } from '../../catalogue';
import type { Athlete } from '../load-athletes';
import {
  claimToFame,
  describeCareer,
  describeInterest,
  proseWord,
  searchableText,
} from '../searchable-text';
import { topicIdsOf, venueOf, type Criteria } from './criteria';

/** For each typed word, the listed word that it found and the part of the profile that has it. */
function textMatches(athlete: Athlete, { q }: Criteria) {
  if (!q?.terms.length) return [];
  const own = searchableText(athlete).flatMap((part) => part.words.map((word) => ({ word, part })));
  return q.terms.flatMap(({ typed, words }) => {
    const found = own.find(({ word }) => words.includes(word));
    return found
      ? { typed, word: found.word, ...found.part, reason: found.part.reason(typed) }
      : [];
  });
}

/** The search's text with its typos mended, going by an athlete whom it found; null if it had none. */
export function correctedText(athlete: Athlete, criteria: Criteria): string | null {
  const mended = new Map(
    textMatches(athlete, criteria)
      .filter(({ typed, word }) => !word.startsWith(typed) && word !== proseWord(typed))
      .map(({ typed, word }) => [typed, word]),
  );
  if (!criteria.q || mended.size === 0) return null;
  return criteria.q.typed.map((typed) => mended.get(typed) ?? typed).join(' ');
}

function reasonsFor(athlete: Athlete, criteria: Criteria, estimate: number): string[] {
  const { sport, career, interest, topic, place, budget } = criteria;
  const reasons = [
    (sport ?? career) && describeCareer(athlete),
    interest && describeInterest(interest),
    place &&
      (venueOf(criteria) ? `Will travel to ${place.label}` : 'Remote, so distance does not matter'),
    budget !== null &&
      (estimate < budget ? `${formatPence(budget - estimate)} under budget` : 'On budget'),
    topic && !place && budget === null && `Offers ${topic.name.toLowerCase()}`,
  ];
  return reasons.filter((reason) => typeof reason === 'string');
}

/** An athlete as a result. One who withdrew the rate a moment ago is no longer a result. */
export function describeMatch(athlete: Athlete, criteria: Criteria): SearchRow[] {
  const { place, hours } = criteria;
  const topicIds = topicIdsOf(criteria);
  const [cheapest] = athlete.rates
    .filter(({ topicId }) => topicIds.includes(topicId))
    .map((rate) => ({ rate, estimate: estimatePence(rate, hours) }))
    .sort((a, b) => a.estimate - b.estimate);
  if (!cheapest) return [];

  const { rate, estimate } = cheapest;
  const inText = textMatches(athlete, criteria);
  // Parsed here so that the story and the rest, which no card shows, are not carried any further.
  return [
    searchRow.parse({
      miles: place && athlete.location && roundMiles(place.milesFrom(athlete.location)),
      ...athlete,
      claimToFame: claimToFame(athlete),
      estimatePence: estimate,
      estimateTopic: rate.topic,
      isMinimumFee: estimate > estimatePence({ ...rate, minimumPence: null }, hours),
      reasons: [
        ...new Set([
          ...inText.map(({ reason }) => reason),
          ...reasonsFor(athlete, criteria, estimate),
        ]),
      ],
      mentions: [...new Set(inText.flatMap(({ reason, isOnCard }) => (isOnCard ? [] : reason)))],
    } satisfies SearchRow),
  ];
}
