import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import { and, eq, gt, inArray, lt, ne, type SQL } from 'drizzle-orm';
import { audit, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import { mailOwner } from '../identity';
import { updateClub, type Club } from './club-account';
import { idsOf, playerIdsOf } from './link-of';
import { optionOneEndedMail } from './mails';
import { offerOn } from './offer';
import { squadLinks, type SquadLink } from './tables';

/** Follows a change in what these players are offered. A lower share applies at once; a higher one is only asked for. */
async function followOffer(context: Context, option: PartnershipOption, which: SQL | undefined) {
  const { db } = context;
  const offer = offerOn(option);
  const isInSquad = and(which, eq(squadLinks.status, 'Joined'));
  await db
    .update(squadLinks)
    .set({ isShareMailDue: true })
    .where(and(isInSquad, gt(squadLinks.option, offer)));
  const lowered = await db
    .update(squadLinks)
    .set({ option: offer })
    .where(and(isInSquad, lt(squadLinks.option, offer)))
    .returning({ playerId: squadLinks.playerId });
  await setPaidByClub(context, playerIdsOf(lowered), false);
}

/** Moves a locked club to an option. */
export async function changeOption(context: Context, club: Club, option: PartnershipOption) {
  const before = club.partnershipOption;
  if (option === before) return;
  await updateClub(context.db, club.id, { partnershipOption: option });
  await audit(context, 'club.option-changed', { tenant: club }, { details: { option } });

  const isAffected = ne(offerOn(before), offerOn(option));
  await followOffer(context, option, and(eq(squadLinks.clubId, club.id), isAffected));
  if (before !== 1) return;
  const terms = { club: club.name, share: formatShare(option), option };
  await mailOwner(context, club.id, optionOneEndedMail, terms);
}

/** Records whether a locked club pays for these players on option 1, and gives those for whom that is new. */
export async function setPaidFor(
  context: Context,
  club: Club,
  links: SquadLink[],
  isPaidFor: boolean,
) {
  const changed = links.filter((link) => link.isPaidFor !== isPaidFor);
  const isChanged = inArray(squadLinks.id, idsOf(changed));
  await context.db.update(squadLinks).set({ isPaidFor }).where(isChanged);
  if (club.partnershipOption === 1) await followOffer(context, 1, isChanged);
  return changed;
}
