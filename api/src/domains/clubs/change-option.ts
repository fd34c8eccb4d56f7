import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import { and, eq, gt, lt } from 'drizzle-orm';
import { audit, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import { mailOwner } from '../identity';
import { updateClub, type Club } from './club-account';
import { optionOneEndedMail } from './mails';
import { squadLinks } from './tables';

/** Moves a locked club to an option. A lower share applies at once; a higher one is only asked for. */
export async function changeOption(context: Context, club: Club, option: PartnershipOption) {
  const { db } = context;
  if (option === club.partnershipOption) return;
  await updateClub(db, club.id, { partnershipOption: option });
  await audit(context, 'club.option-changed', { tenant: club }, { details: { option } });

  const isInSquad = and(eq(squadLinks.clubId, club.id), eq(squadLinks.status, 'Joined'));

  if (option < club.partnershipOption) {
    await db
      .update(squadLinks)
      .set({ isShareMailDue: true })
      .where(and(isInSquad, gt(squadLinks.option, option)));
    return;
  }

  const lowered = await db
    .update(squadLinks)
    .set({ option })
    .where(and(isInSquad, lt(squadLinks.option, option)))
    .returning();
  if (club.partnershipOption === 1) {
    await setPaidByClub(
      context,
      lowered.flatMap(({ playerId }) => playerId ?? []),
      false,
    );
    await mailOwner(context, club.id, optionOneEndedMail, {
      club: club.name,
      share: formatShare(option),
      option,
    });
  }
}
