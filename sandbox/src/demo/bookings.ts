import { addReview, recordPayment, sendBrief, takeAction } from '@touchline/api/domains/bookings';
import { bookingSettings, enquiries } from '@touchline/api/domains/bookings/tables';
import { choose, loadOptions } from '@touchline/api/domains/catalogue';
import { only } from '@touchline/api/kernel';
import { DAY } from '@touchline/shared/contracts';
import { enquiryForm } from '@touchline/shared/contracts/bookings/enquiry-form';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { eq } from 'drizzle-orm';
import { seedInvoicing } from './invoicing';
import type { Seeder } from './logins';
import { onDay } from './on-day';

/** Jobs between the demo business and the demo player, by days from today. All are fictional. */
const JOBS = [
  {
    day: -130,
    topic: 'appearances',
    fee: 300,
    brief: 'Open our second shop.',
    stars: 5,
    review: 'Stayed until the last selfie was taken.',
  },
  {
    day: -70,
    topic: 'golf',
    fee: 480,
    brief: 'Join our suppliers for a round.',
    stars: 4,
    review: 'Great company, and a gracious winner.',
  },
  {
    day: -35,
    topic: 'appearances',
    fee: 350,
    brief: 'Present our staff awards.',
    stars: 5,
    review: "Had learned every winner's name.",
  },
  { day: -2, topic: 'appearances', fee: 600, brief: 'Host our customer quiz night.' },
  {
    day: 40,
    topic: 'golf',
    fee: 500,
    brief: 'Captain a team at our charity golf day.',
    deliverables: [{ what: 'Instagram post', quantity: 2 }, { what: 'Signed shirt' }],
    usage: { scope: 'own', months: 12 },
  },
  {
    day: 55,
    topic: 'appearances',
    fee: 300,
    brief: 'Cut the ribbon at our new roastery.',
    deliverables: [{ what: 'Instagram story', quantity: 3 }],
    usage: { scope: 'paid', months: 3 },
    isOpen: true,
  },
];

export const seedBookings: Seeder = async (context, accounts) => {
  const { business, player } = accounts;
  const { db, clock } = context;
  const { topics } = await loadOptions(db);

  await seedInvoicing(context, accounts);
  await db.insert(bookingSettings).values({
    tenantId: player.tenant.id,
    noticeDays: 2,
    paymentInstructions: 'Jordan Demo (fictional)\nSort code 00-00-00, account 00000000',
  });

  for (const { day, topic, stars, review, isOpen, ...job } of JOBS) {
    const sending = onDay(context, isOpen ? 0 : Math.min(day - 14, -3));
    const form = enquiryForm.parse({
      ...job,
      key: `demo-job-${day}`,
      players: [player.user.handle],
      topicId: choose('topic', topics, topic).id,
      date: inLondon(clock.after(day * DAY)).date,
      time: '11:00',
      hours: 2,
      place: 'Leeds',
    });
    const [guid = ''] = await sendBrief(sending, business, form);
    if (isOpen) continue;

    const sent = only(await db.select().from(enquiries).where(eq(enquiries.guid, guid)));
    const booked = await takeAction(sending, sent, { action: 'accept', by: 'player', version: 1 });
    if (day > 0) continue;

    const after = onDay(context, day + 2);
    const done = await takeAction(after, booked, { action: 'complete', by: 'buyer' });
    if (!stars) continue;

    await addReview(after, done, {
      by: 'buyer',
      authorId: business.user.id,
      rating: stars,
      text: `${review} (A fictional review.)`,
    });
    await recordPayment(after, done, { payee: 'player', pence: done.feePence });
    await db
      .update(enquiries)
      .set({ buyerUnread: 0, playerUnread: 0 })
      .where(eq(enquiries.id, done.id));
  }
};
