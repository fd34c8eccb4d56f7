import * as z from 'zod';

/** How many sellers make a page of the host's report. */
export const SELLERS_PAGE_SIZE = 50;

/** A calendar year, or the one in which a tax year starts. */
export const year = z.int().min(2000).max(2999);

/** What some receipts were made of. By card, the club's share and the site's fee were already out. */
export const takings = z.object({
  bookings: z.int(),
  feePence: z.int(),
  travelPence: z.int(),
  vatPence: z.int(),
  clubSharePence: z.int(),
  siteFeePence: z.int(),
  receivedPence: z.int(),
});
export type Takings = z.output<typeof takings>;

/** The first and last day of the tax year that starts on 6 April of this year. */
export const taxYearDays = (first: number) => ({
  from: `${first}-04-06`,
  to: `${first + 1}-04-05`,
});

/** The year in which the tax year of a day, such as `2026-12-31`, starts. */
export function taxYearOf(day: string): number {
  const calendarYear = Number(day.slice(0, 4));
  return day >= taxYearDays(calendarYear).from ? calendarYear : calendarYear - 1;
}
