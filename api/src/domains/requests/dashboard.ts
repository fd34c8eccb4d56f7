import { TenantType } from '@touchline/shared/contracts';
import { OPEN } from '@touchline/shared/contracts/bookings/transitions';
import type { DashboardTask } from '@touchline/shared/contracts/dashboard/calls';
import * as paths from '@touchline/shared/contracts/paths';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { and, count, eq, inArray, not } from 'drizzle-orm';
import type { Caller, Context } from '../../kernel';
import { enquiries } from '../bookings/tables';
import type { DashboardPart } from '../identity';
import { isOpen } from './find-requests';
import { isUnanswered } from './hosts/routes';
import { hasOfferFrom } from './matching';
import { loadReader } from './players/load-reader';
import { findOpportunities } from './players/opportunities';
import { requests } from './tables';

type Tasks = Promise<DashboardTask[]>;

async function buyerTasks({ db }: Context, buyerId: number): Tasks {
  const isWaiting = and(inArray(enquiries.status, OPEN), eq(enquiries.turn, 'buyer'));
  const waiting = await db
    .select({ guid: requests.guid, topic: requests.topic, offers: count() })
    .from(enquiries)
    .innerJoin(requests, eq(requests.briefId, enquiries.briefId))
    .where(and(eq(enquiries.buyerId, buyerId), isWaiting))
    .groupBy(requests.id)
    .orderBy(requests.id);
  return waiting.map(({ guid, topic, offers }) => ({
    id: `request-${guid}`,
    title: `${countOf(offers, 'offer')} for your request`,
    description: `${topic}. Nothing is booked until you accept.`,
    path: paths.request(guid),
    action: offers > 1 ? 'Compare Offers' : 'See the Offer',
    order: 8,
  }));
}

async function playerTasks(context: Context, id: number): Tasks {
  const reader = await loadReader(context, id);
  const { direct, page, next } = await findOpportunities(context, id, reader);
  const ids = [...direct, ...page].map((request) => request.id);
  const isWaiting = and(inArray(requests.id, ids), not(hasOfferFrom(id)));
  const waiting = await context.db.$count(requests, isWaiting);
  if (waiting === 0) return [];
  const task = {
    id: 'opportunities',
    title: `${next ? 'At least ' : ''}${countOf(waiting, 'request')} for you`,
    description: 'Businesses are asking for offers. Name your price.',
    path: paths.opportunities,
    action: 'See Opportunities',
    order: direct.length > 0 ? 12 : 22,
  };
  return [task];
}

async function clubTasks({ db, clock }: Context, id: number): Tasks {
  const isWaiting = and(eq(requests.clubId, id), isOpen(clock.now()), not(requests.hasOffer));
  const waiting = await db.$count(requests, isWaiting);
  const task = {
    id: 'squad-requests',
    title: `${countOf(waiting, 'request')} for your squad`,
    description: 'None of your players has made an offer yet. Nudge those who would suit.',
    path: paths.squadRequests,
    action: 'Open Requests',
    order: 12,
  };
  return waiting > 0 ? [task] : [];
}

async function hostTasks({ db, clock }: Context): Tasks {
  const waiting = await db.$count(requests, isUnanswered(clock.now()));
  const task = {
    id: 'requests-unanswered',
    title: `${countOf(waiting, 'request')} with no offer`,
    description: 'They show where players are wanted.',
    path: paths.adminRequests,
    action: 'See Requests',
    order: 40,
  };
  return waiting > 0 ? [task] : [];
}

export async function requestsDashboard(
  context: Context,
  { user, tenant: { id, tenantAccountType: type } }: Caller,
): Promise<DashboardPart> {
  return {
    tasks: [
      ...(await buyerTasks(context, id)),
      ...(type === TenantType.Individual ? await playerTasks(context, id) : []),
      ...(type === TenantType.Club ? await clubTasks(context, id) : []),
      ...(user.isHost ? await hostTasks(context) : []),
    ],
  };
}
