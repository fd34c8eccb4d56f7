import * as z from 'zod';
import { requiredLine, singleLine } from '../fields/name';

const MAX_NAME_LENGTH = 100;

/** What the entries of every plain list have, which is all that an interest has. */
export const listEntry = z.object({
  name: requiredLine('Please enter a name').max(
    MAX_NAME_LENGTH,
    `Please keep the name to ${MAX_NAME_LENGTH} characters`,
  ),
  enabled: z.boolean().default(true),
});

function isoCode(length: number, example: string) {
  const message = `Please enter a code of ${length} letters, such as ${example}`;
  return z
    .string(message)
    .trim()
    .toUpperCase()
    .regex(new RegExp(`^[A-Z]{${length}}$`), message);
}

/** The form for a sport. */
export const sport = listEntry.extend({
  /** A name that covers it and others, such as Rugby. */
  family: singleLine().default(''),
  /** Other words that find it. */
  keywords: singleLine().default(''),
});

/** The form for a country. */
export const country = listEntry.extend({
  code: isoCode(2, 'GB'),
  phoneCode: singleLine()
    .overwrite((typed) => typed.replace(/^(?:\+|00)? ?(?=\d)/, '+'))
    .regex(/^(\+\d{1,4})?$/, 'Please enter a dialling code, such as +44')
    .default(''),
});

/** The form for a currency. */
export const currency = listEntry.extend({
  code: isoCode(3, 'GBP'),
  symbol: singleLine().default(''),
});
