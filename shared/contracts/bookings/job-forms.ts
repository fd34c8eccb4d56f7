import * as z from 'zod';
import { singleLine } from '../fields/name';
import { phone } from '../fields/phone';
import { BOOKING_LIMITS } from './booking-rules';

const { links, linkLength, addressLength } = BOOKING_LIMITS;

const webAddress = z.url({ protocol: /^https?$/, hostname: z.regexes.domain }).max(linkLength);

/** Web addresses as people paste them: one a line, with or without `https://`. */
const typedLinks = z
  .string()
  .max(links * linkLength, 'That is too long for a list of links')
  .default('')
  .transform((typed, context) => {
    const words = typed.split(/[,;]?\s+/).filter(Boolean);
    const urls = words.map((word) => (/^[a-z]+:/i.test(word) ? word : `https://${word}`));
    const bad = words.find((_, index) => !webAddress.safeParse(urls[index]).success);
    if (bad) context.addIssue(`"${bad.slice(0, 40)}" is not a web address.`);
    if (urls.length > links) context.addIssue(`Please give at most ${links} links.`);
    return [...new Set(urls)];
  });

/** Where a finished deliverable can be seen. Some, such as a signed shirt, have no link. */
export const deliveryForm = z.object({ links: typedLinks });

/** The venue's address and the caller's own number. One that is left out stays, and a blank one goes. */
export const dayDetailsForm = z.object({
  venue: z
    .string()
    .overwrite((text) => text.trim().replace(/[,\s]*\n\s*/g, ', '))
    .max(addressLength, {
      error: `The address can have at most ${addressLength} characters`,
      abort: true,
    })
    .pipe(singleLine())
    .optional(),
  phone: phone.optional(),
});
