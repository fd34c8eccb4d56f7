import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import { eq } from 'drizzle-orm';
import { audit, emit, Refusal, type Caller, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import type { Club } from './club-account';
import { playerClubChanged } from './events';
import { squadLinks } from './tables';

/** Records a player's consent to the share that they were shown, if it is still the club's. */
export async function consent(
  context: Context,
  caller: Caller,
  { club, linkId, option }: { club: Club; linkId: number; option: PartnershipOption },
): Promise<void> {
  if (option !== club.partnershipOption) {
    const share = formatShare(club.partnershipOption);
    throw new Refusal('conflict', `${club.name} now asks for ${share}. Please look again.`);
  }
  const playerId = caller.tenant.id;
  await context.db
    .update(squadLinks)
    .set({ status: 'Joined', playerId, option, keyHash: null, expiresAt: null })
    .where(eq(squadLinks.id, linkId));
  await setPaidByClub(context, [playerId], option === 1);
  await emit(context, playerClubChanged, [playerId]);
  await audit(context, 'squad.share-agreed', caller, { details: { clubId: club.id, option } });
}
