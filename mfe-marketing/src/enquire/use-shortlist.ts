import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import {
  enquiryPath,
  SHORTLIST_KEY,
  type EnquiryParameters,
} from '@touchline/shared/contracts/bookings/enquiry-path';
import { tabStorage } from '@touchline/shared/session';
import { useBrowserValue } from '@touchline/shared/ui';
import { useState } from 'react';
import { useLastSearch } from './last-search';

/** The handles picked in this tab, across searches and squads, and the way to enquire about a job. */
export function useShortlist(job?: EnquiryParameters) {
  const lastSearch = useLastSearch();
  const stored = useBrowserValue(() => tabStorage.getItem(SHORTLIST_KEY), null);
  const [changed, setHandles] = useState<string[]>();
  const handles = changed ?? stored?.split(',').filter(Boolean) ?? [];

  function save(next: string[]) {
    tabStorage.setItem(SHORTLIST_KEY, next.join());
    setHandles(next);
  }
  return {
    handles,
    isFull: handles.length >= BOOKING_LIMITS.players,
    toggle: (handle: string) =>
      save(
        handles.includes(handle) ? handles.filter((each) => each !== handle) : [...handles, handle],
      ),
    clear: () => save([]),
    pathTo: (players: string[]) => enquiryPath(players, job ?? lastSearch),
  };
}

export type Shortlist = ReturnType<typeof useShortlist>;
