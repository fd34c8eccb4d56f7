import { SECOND } from '@touchline/shared/contracts';
import { termsAsText } from '@touchline/shared/contracts/bookings/describe-terms';
import * as paths from '@touchline/shared/contracts/paths';
import ical, { ICalEventStatus, type ICalCalendarData } from 'ical-generator';
import type { Settings } from '../../../kernel';
import type { Enquiry } from '../tables';
import { termsOf } from '../terms';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

interface Entry {
  enquiry: Enquiry;
  /** Who the booking is with. */
  other: string;
  brief?: string | null;
  /** A club sees when its players are booked, but not the place, fee or brief, and has no thread to open. */
  isClubFeed?: boolean;
}

/** A calendar app replaces its copy only with one of a higher sequence, even within one second. */
const sequenceOf = ({ createdAt, updatedAt, version, status }: Enquiry) =>
  Math.floor((updatedAt.getTime() - createdAt.getTime()) / SECOND) +
  version +
  Number(status === 'Cancelled');

function descriptionOf(enquiry: Enquiry, brief: Entry['brief']) {
  return [...termsAsText(termsOf(enquiry)), ...(brief ? ['', brief] : [])].join('\n');
}

/** Bookings as an iCalendar file. Times are in UTC, which no change of the clocks can shift. */
export function writeCalendar(
  { SITE_NAME, PUBLIC_URL, MAIL_FROM }: Settings,
  entries: Entry[],
  heading: Pick<ICalCalendarData, 'name' | 'method'>,
): string {
  const calendar = ical({
    ...heading,
    prodId: { company: SITE_NAME, product: 'Bookings', language: 'EN' },
    events: entries.map(({ enquiry, other, brief, isClubFeed }) => ({
      id: enquiry.guid,
      sequence: sequenceOf(enquiry),
      stamp: enquiry.updatedAt,
      start: enquiry.startsAt,
      end: enquiry.endsAt,
      summary: `${enquiry.topic}: ${other}`,
      // RFC 5546 lets only an event's organiser cancel it.
      organizer: { name: SITE_NAME, email: MAIL_FROM },
      status:
        enquiry.status === 'Cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      ...(!isClubFeed && {
        location: enquiry.venue ?? enquiry.place,
        description: descriptionOf(enquiry, brief),
        url: PUBLIC_URL + paths.enquiry(enquiry.guid),
      }),
    })),
  });
  // RFC 5545 ends every line with CRLF, and the library leaves it off the last.
  return `${calendar.toString()}\r\n`;
}
