import * as z from 'zod';
import { BOOKING_LIMITS } from '../bookings/booking-rules';
import { enquiryForm, visitorDetails } from '../bookings/enquiry-form';
import { day, termsForm } from '../bookings/terms-form';
import { searchQuery } from '../talent/search-query';
import { WEEKDAYS } from './request-days';
import { AUDIENCES } from './request-rules';

const { players: mostPlayers } = BOOKING_LIMITS;

/** An input that is left empty sends an empty string. */
const unlessBlank = <Schema extends z.ZodType<string, string>>(schema: Schema) =>
  z
    .string()
    .nullish()
    .transform((typed) => (typed?.length ? typed : null))
    .pipe(schema.nullable());

/** A job for which a buyer wants offers, and whom they ask. */
export const requestForm = z.object({
  ...enquiryForm.pick({ key: true, topicId: true, brief: true, wanted: true }).shape,
  ...termsForm.pick({ place: true, deliverables: true, usage: true }).shape,
  /** The budget is for each player. The sport, career and category narrow an open request. */
  ...searchQuery.pick({ budget: true, hours: true, sport: true, career: true, category: true })
    .shape,

  audience: z.enum(AUDIENCES, 'Please choose who to ask'),
  /** Handles, for the audience `players`. */
  players: z
    .array(z.string().max(100))
    .max(mostPlayers, `A request can name at most ${mostPlayers} players`)
    .default([]),
  /** A guid, for the audience `club`. */
  club: unlessBlank(z.guid('That is not the address of a club')),

  firstDay: day,
  /** Left out for a single day. */
  lastDay: unlessBlank(day),
  /** Monday is 0. With none, any day of the range will do. */
  weekdays: z
    .array(
      z
        .int()
        .min(0)
        .max(WEEKDAYS.length - 1),
    )
    .max(WEEKDAYS.length)
    .default([]),
  time: unlessBlank(termsForm.shape.time),
});
export type RequestForm = z.output<typeof requestForm>;

/** The same from a visitor, with what it takes to make them a business account. */
export const visitorRequestForm = requestForm.extend(visitorDetails);
