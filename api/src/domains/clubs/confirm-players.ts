import { offeredOption } from '@touchline/shared/contracts/clubs/partnership';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { emit, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import { lockTenants, mailOwners } from '../identity';
import type { Club } from './club-account';
import { playerClubChanged } from './events';
import { idsOf, playerIdsOf } from './link-of';
import { confirmedMail, higherShareMail } from './mails';
import { offerOn, termsOf } from './offer';
import { squadLinks, type SquadLink } from './tables';

/**
 * Takes those who wait on a locked club into its squad, and gives them. Each gets the lower of the
 * share that they agreed to and the one now offered, and is asked for any more.
 */
export async function confirmPlayers(context: Context, club: Club, links: SquadLink[]) {
  const { db, settings } = context;
  await lockTenants(db, playerIdsOf(links));
  const agreed = sql`coalesce(${squadLinks.requestedOption}, 3)`;
  const confirmed = await db
    .update(squadLinks)
    .set({
      status: 'Joined',
      option: sql`greatest(${agreed}, ${offerOn(club.partnershipOption)})`,
      requestedOption: null,
    })
    .where(and(inArray(squadLinks.id, idsOf(links)), eq(squadLinks.status, 'Named')))
    .returning();
  await setPaidByClub(context, playerIdsOf(confirmed.filter(({ option }) => option === 1)), true);
  await emit(context, playerClubChanged, playerIdsOf(confirmed));

  const mails = confirmed.flatMap(({ playerId: tenantId, option, isPaidFor }) => {
    const offer = offeredOption(club.partnershipOption, isPaidFor);
    const variables = { club: club.name, ...termsOf(offer, settings) };
    return tenantId ? [{ tenantId, variables, isAgreed: option === offer }] : [];
  });
  await mailOwners(
    context,
    confirmedMail,
    mails.filter(({ isAgreed }) => isAgreed),
  );
  await mailOwners(
    context,
    higherShareMail,
    mails.filter(({ isAgreed }) => !isAgreed),
  );
  return confirmed;
}
