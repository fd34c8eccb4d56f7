import { offeredOption } from '@touchline/shared/contracts/clubs/partnership';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { audit, Refusal, type Caller, type Context, type Input } from '../../kernel';
import { mailOwner } from '../identity';
import { tenants } from '../identity/tables';
import { playerOf } from './callers';
import { lockClub } from './club-account';
import { isVerifiedClub } from './link-of';
import { askedToJoinMail } from './mails';
import { makeWayFor } from './make-way';
import { requireOffer } from './offer';
import { clubAccounts, clubProfiles, squadLinks } from './tables';

/** The club behind a join link, with the option that the link offers. */
export async function joinOffer({ db }: Context, key: string) {
  const { id, guid, name } = tenants;
  const { partnershipOption, paysForJoiners } = clubAccounts;
  const { town } = clubProfiles;
  const [club] = await db
    .select({ id, guid, name, town, partnershipOption, paysForJoiners, isVerified: isVerifiedClub })
    .from(clubAccounts)
    .innerJoin(tenants, eq(id, clubAccounts.tenantId))
    .leftJoin(clubProfiles, eq(clubProfiles.tenantId, id))
    .where(and(eq(clubAccounts.joinKey, key), tenants.enabled));
  if (club) return { ...club, option: offeredOption(club.partnershipOption, club.paysForJoiners) };
  throw new Refusal('not-found', 'This link no longer works. Ask your club for its new one.');
}

/** Records a player's consent to a join link's terms. They apply once the club confirms the player. */
export function askToJoin(context: Context, caller: Caller, input: Input<'POST /clubs/askToJoin'>) {
  const player = playerOf(caller);
  return context.db.transaction(async (db) => {
    const { id: clubId } = await lockClub(db, (await joinOffer(context, input.key)).id);
    const { name, option, paysForJoiners } = await joinOffer(context, input.key);
    const present = await makeWayFor(context, clubId, player.id);
    if (present?.status === 'Joined' || present?.requestedOption === input.option) return;
    requireOffer(name, option, input.option);

    const inClub = eq(squadLinks.clubId, clubId);
    const waiting = await db.$count(squadLinks, and(inClub, isNotNull(squadLinks.requestedOption)));
    // The request takes the place of any invitation, so that the club lists the player once.
    const [invitation] = await db
      .delete(squadLinks)
      .where(and(inClub, eq(squadLinks.email, caller.user.email), isNull(squadLinks.playerId)))
      .returning();
    const { email, firstName, lastName, groups = [], isPaidFor } = invitation ?? present ?? {};
    const request = {
      email,
      firstName,
      lastName,
      groups: [...new Set([...groups, ...(present?.groups ?? [])])],
      isPaidFor: isPaidFor ?? paysForJoiners,
      requestedOption: option,
    };
    const named = { clubId, playerId: player.id, status: 'Named', option: 3 } as const;
    await db
      .insert(squadLinks)
      .values({ ...named, ...request, createdAt: context.clock.now() })
      .onConflictDoUpdate({ target: squadLinks.playerId, set: request });
    await audit(context, 'squad.asked-to-join', caller, { details: { clubId, option } });

    // A link in a group chat brings many at once, so only the first in the queue is announced.
    if (waiting === 0) await mailOwner(context, clubId, askedToJoinMail, { player: player.name });
  });
}
