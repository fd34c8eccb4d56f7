import { DAY } from '@touchline/shared/contracts';
import { eq } from 'drizzle-orm';
import { book, inDays, sign } from '../../bookings/testing/deals';
import { enquiries } from '../../bookings/tables';
import { aProfile } from '../../talent/testing/publish';

export const VAT_REGISTERED = { tenant: { vatNumber: '123 4567 89' } };

/** A buyer, and a listed player in the squad of a club on option 1. */
export async function traders(site, playerOverrides) {
  const subscription = { trialEndDate: new Date('2100-01-01') };
  const player = await site.player({ subscription, ...playerOverrides });
  const [buyer, club] = [await site.company(), await site.club()];
  await player.call('POST /talent/saveProfile', aProfile());
  await sign(site, club, player, 1);
  return { buyer, player, club };
}

/** Books £600 with £25 travel for tomorrow, and confirms it the day after. */
export async function complete(site, { buyer, player }, overrides) {
  const terms = { date: inDays(site, 1), fee: '600', travel: '25', ...overrides };
  const guid = await book(site, buyer, player, terms);
  site.clock.advance(2 * DAY);
  await buyer.call('POST /enquiries/act', { guid, action: 'complete' });
  return guid;
}

export const invoicesOn = async (person, guid) =>
  (await person.call('GET /invoices/forBooking', { guid })).invoices;

export const rowOf = async ({ db }, guid) =>
  (await db.select().from(enquiries).where(eq(enquiries.guid, guid)))[0];

export const mailsAbout = async (site, { user }, subject) =>
  (await site.mailTo(user.email)).filter((mail) => subject.test(mail.subject));

export const csvLines = async (person, name, input) =>
  (await person.send(name, input)).bytes.toString().trim().split('\r\n');
