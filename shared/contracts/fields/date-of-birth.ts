import * as z from 'zod';
import { DAY, MINIMUM_AGE } from '../constants';

/** What is said of someone too young to hold an account. */
export const TOO_YOUNG = `You must be at least ${MINIMUM_AGE} years old`;

const REQUIRED = 'Please enter your date of birth';
const INVALID = 'Invalid date';
const EARLIEST = '1900-01-01';
const DAYS_A_YEAR = 365.25;

/** Whether the whole days since a `yyyy-mm-dd` date, divided by 365.25, reach the minimum age. */
export function isOldEnough(born: string, now: Date): boolean {
  const days = Math.floor((now.getTime() - Date.parse(born)) / DAY);
  return days / DAYS_A_YEAR >= MINIMUM_AGE;
}

/** A real `yyyy-mm-dd` date. A time after it is dropped. The server checks the age by its own clock. */
export const dateOfBirth = z
  .string(REQUIRED)
  .overwrite((text) => text.trim().replace(/T.*/, ''))
  .min(1, { error: REQUIRED, abort: true })
  .refine((text) => z.regexes.date.test(text) && text >= EARLIEST, { error: INVALID, abort: true });

/** A date of birth as a form checks it, by the browser's clock. */
export const adultDateOfBirth = dateOfBirth.refine(
  (born) => isOldEnough(born, new Date()),
  TOO_YOUNG,
);
