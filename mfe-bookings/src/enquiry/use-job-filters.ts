import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { termsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Draft } from './draft';

const PAUSE_MS = 400;
const FROM_SEARCH = ['sport', 'career', 'interest', 'miles', 'budget'];

/** The search for players who fit the draft, which follows it after a pause in the typing. */
export function useJobFilters(params: URLSearchParams) {
  const [topicId, place, date, hours] = useWatch<Draft>({
    name: ['topicId', 'place', 'date', 'hours'],
  }) as (string | number | undefined)[];
  const { shape } = termsForm;
  const day = shape.date.safeParse(date).data;
  const [openedAt] = useState(Date.now);
  const latest = JSON.stringify({
    ...Object.fromEntries([...params].filter(([name]) => FROM_SEARCH.includes(name))),
    topic: topicId && String(topicId),
    place,
    date: day && day >= inLondon(openedAt).date ? day : undefined,
    hours: shape.hours.safeParse(hours).data,
  });

  const [settled, setSettled] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(latest), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  return JSON.parse(settled) as Record<string, string>;
}
