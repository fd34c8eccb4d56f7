import { choose, loadOptions } from '@touchline/api/domains/catalogue';
import { makeOffer, sendRequest } from '@touchline/api/domains/requests';
import { memberships, tenants, users } from '@touchline/api/domains/identity/tables';
import { athleteProfiles, athleteRates } from '@touchline/api/domains/talent/tables';
import { isListed } from '@touchline/api/domains/talent';
import type { Context } from '@touchline/api';
import { addDays, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { termsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { firstAmong } from '@touchline/shared/contracts/requests/request-days';
import { requestForm } from '@touchline/shared/contracts/requests/request-form';
import { and, eq, ne } from 'drizzle-orm';
import type { Seeder } from './logins';

const SATURDAY = 5;

/** All are fictional. */
const OFFERS = [
  { fee: 380, time: '11:00', text: 'I grew up two streets away, and will bring my medals.' },
  { fee: 450, time: '10:00', travel: 20, text: 'Happy to stay on for photos.' },
  { fee: 560, time: '11:00' },
];

/** Listed players from Leeds who offer a topic. The demo's own is left out, so as to have an offer to make. */
const neighbours = ({ db, clock }: Context, topicId: number, exceptId: number) =>
  db
    .select({ user: users, tenant: tenants })
    .from(athleteProfiles)
    .innerJoin(athleteRates, eq(athleteRates.tenantId, athleteProfiles.tenantId))
    .innerJoin(tenants, eq(tenants.id, athleteProfiles.tenantId))
    .innerJoin(memberships, eq(memberships.tenantId, tenants.id))
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(
      and(
        ...[eq(athleteProfiles.town, 'Leeds'), eq(athleteRates.topicId, topicId)],
        ...[ne(tenants.id, exceptId), isListed(tenants.id, clock.now())],
      ),
    )
    .orderBy(tenants.id)
    .limit(OFFERS.length);

export const seedRequests: Seeder = async (context, { business, club, player }) => {
  const { topics } = await loadOptions(context.db);
  const topicId = choose('topic', topics, 'appearances').id;
  const today = inLondon(context.clock.now()).date;
  const days = { firstDay: addDays(today, 60), lastDay: addDays(today, 88), weekdays: [SATURDAY] };
  const job = { topicId, place: 'Leeds', hours: 2, ...days };
  const ask = (key: string, details: object) =>
    sendRequest(context, business, requestForm.parse({ ...job, key, ...details }));

  await ask('demo-squad-request', {
    audience: 'club',
    club: club.tenant.guid,
    wanted: 2,
    budget: 250,
    brief: 'Two players to run a passing clinic at our family day.',
  });
  const guid = await ask('demo-open-request', {
    audience: 'open',
    budget: 500,
    brief:
      'Open our new café by the canal: cut the ribbon, pour the first cup and meet our regulars.',
    deliverables: [{ what: 'Instagram post', quantity: 2 }],
    usage: { scope: 'own', months: 12 },
  });

  const offerers = await neighbours(context, topicId, player.tenant.id);
  for (const [index, { text = null, ...price }] of OFFERS.entries()) {
    const terms = termsForm.parse({ ...job, ...price, date: firstAmong(days) });
    if (offerers[index]) await makeOffer(context, offerers[index], { guid, terms, text });
  }
};
