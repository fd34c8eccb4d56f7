import type { AthleteCard } from '@touchline/shared/contracts/talent/athlete';
import type { SQL } from 'drizzle-orm';
import { defineEvent, defineQuestion } from '../../kernel';

/** A search has found nobody. It has the site's own names for things, never what was typed. */
export const searchFoundNobody = defineEvent<{ place?: string; sport?: string }>(
  'search found nobody',
);

/** The stars that buyers have given to each of these players, for those who have any. */
export const athleteRatings = defineQuestion<number[], Map<number, AthleteCard['rating']>>(
  'athlete ratings',
);

/** A query for the ids of the players who could not be booked on this day. */
export const busyOnDay = defineQuestion<string, SQL>('busy on a day');

/** A condition on `tenants` that holds for the players whose new bookings are paid by card. */
export const takesCardsCondition = defineQuestion<null, SQL>('who takes cards');
