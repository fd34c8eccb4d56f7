const EMAIL = /[\w.+'-]{1,64}(?:@| @ | ?[([]at[)\]] ?)[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/gi;
/** A UK or international number. Prices and times do not start so, and a date is too short. */
const PHONE = /(?<![\d£.,/:-])(?:\+ ?\d|\(?0)(?:[ ().\u00a0–-]{0,2}\d){9,13}(?![\d:/])/g;
/** It has enough digits to pass for a number when a time or another date follows it. */
const STARTS_WITH_DATE = /^\d\d([.-])\d\d\1(?:20)?\d\d(?!\1|\d)/;

const HIDDEN = '[shared once booked]';

/** Text with its email addresses and phone numbers left out. */
export const hideContacts = (text: string) =>
  text
    .replace(EMAIL, HIDDEN)
    .replace(PHONE, (digits) => (STARTS_WITH_DATE.test(digits) ? digits : HIDDEN));
