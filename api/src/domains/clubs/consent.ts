import {
  offeredOption,
  type PartnershipOption,
} from '@touchline/shared/contracts/clubs/partnership';
import { eq } from 'drizzle-orm';
import { audit, emit, type Caller, type Context } from '../../kernel';
import { setPaidByClub } from '../billing';
import type { Club } from './club-account';
import { playerClubChanged } from './events';
import { requireOffer } from './offer';
import { squadLinks, type SquadLink } from './tables';

interface Consent {
  club: Club;
  link: Pick<SquadLink, 'id' | 'isPaidFor' | 'groups'>;
  option: PartnershipOption;
}

/** Records a player's consent to the share that they were shown, if the club still offers it. */
export async function consent(context: Context, caller: Caller, { club, link, option }: Consent) {
  requireOffer(club.name, offeredOption(club.partnershipOption, link.isPaidFor), option);
  const playerId = caller.tenant.id;
  await context.db
    .update(squadLinks)
    .set({ status: 'Joined', playerId, option, groups: link.groups, expiresAt: null })
    .where(eq(squadLinks.id, link.id));
  await setPaidByClub(context, [playerId], option === 1);
  await emit(context, playerClubChanged, [playerId]);
  await audit(context, 'squad.share-agreed', caller, { details: { clubId: club.id, option } });
}
