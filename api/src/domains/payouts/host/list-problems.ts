import { asc, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { isLiveMode, onePage, type Context, type Input, type Settings } from '../../../kernel';
import { nameOf, referenceOf } from '../../bookings';
import { enquiries } from '../../bookings/tables';
import { stateOf } from '../accounts/describe-account';
import { heldPence } from '../money/balance';
import { remediesFor } from '../problems/resolve-problem';
import {
  cardBookings,
  cardMovements,
  paymentProblems as problems,
  payoutAccounts,
} from '../tables';

const dashboardOf = (settings: Settings) =>
  settings.STRIPE_DASHBOARD_URL ??
  `https://dashboard.stripe.com${isLiveMode(settings) ? '' : '/test'}`;

/** The charge that a problem is about, or else its booking's latest. */
const chargeId = sql<string | null>`(select ${cardMovements.chargeId} from ${cardMovements}
  where ${cardMovements.enquiryId} = ${problems.enquiryId}
  order by ${cardMovements.stripeId} = ${problems.subject} is true desc, ${cardMovements.id} desc
  limit 1)`;

const payeeId = sql`case ${problems.payee}
  when 'player' then ${enquiries.playerId} when 'club' then ${enquiries.clubId} end`;

export async function listProblems(
  { db, settings }: Context,
  input: Input<'GET /paymentProblems/list'>,
) {
  const isWanted = (input.closed ? isNotNull : isNull)(problems.closedAt);
  const query = db
    .select({
      problem: problems,
      enquiry: enquiries,
      account: payoutAccounts,
      chargeId,
      held: heldPence,
      buyer: nameOf(enquiries.buyerId),
      player: nameOf(enquiries.playerId),
      club: nameOf(enquiries.clubId),
    })
    .from(problems)
    .leftJoin(enquiries, eq(enquiries.id, problems.enquiryId))
    .leftJoin(cardBookings, eq(cardBookings.enquiryId, problems.enquiryId))
    .leftJoin(payoutAccounts, eq(payoutAccounts.tenantId, payeeId))
    .where(isWanted)
    .orderBy(input.closed ? desc(problems.closedAt) : asc(problems.deadline), problems.id);

  const rows = await onePage(query.$dynamic(), input);
  const list = rows.map(({ problem, enquiry, account, chargeId, held, buyer, player, club }) => ({
    ...problem,
    remedies: problem.closedAt ? [] : remediesFor(problem.kind, held),
    stripeUrl: chargeId && `${dashboardOf(settings)}/payments/${chargeId}`,
    payeeState: problem.payee && stateOf(account),
    booking: enquiry && {
      ...enquiry,
      reference: referenceOf(enquiry.id),
      buyer: { id: enquiry.buyerId, name: buyer },
      player: { id: enquiry.playerId, name: player },
      club: enquiry.clubId ? { id: enquiry.clubId, name: club } : null,
    },
  }));
  return { list, totalCount: await db.$count(problems, isWanted) };
}
