import { and, eq, isNull } from 'drizzle-orm';
import { defineModule, on } from '../../kernel';
import { payingClubs } from '../billing';
import { isSportInUse } from '../catalogue';
import {
  dashboardPart,
  deletingTenant,
  deletingUser,
  needsClubSetup,
  personalData,
  tenantChanged,
  tenantCreated,
} from '../identity';
import { billSeats } from './bill-seats';
import { isBeingSetUp, openClubAccount } from './club-account';
import { clubRoutes } from './club-routes';
import { clubsDashboard } from './dashboard';
import { disbandSquad } from './end-link';
import { followSubscription, sweepClubs } from './follow-subscription';
import { invitationRoutes } from './invitation-routes';
import { joinLinkRoutes } from './join-link-routes';
import { clubNamesOf } from './link-of';
import { memberRoutes } from './member-routes';
import { clubsPersonalData } from './personal-data';
import { playerRoutes } from './player-routes';
import { clubSettings } from './settings';
import { squadRoutes } from './squad-routes';
import { clubProfiles, squadLinks } from './tables';
import { unverifyRenamedClub } from './verification';

export { billSeats } from './bill-seats';
export { clubOf } from './callers';
export { getClub, updateClub } from './club-account';
export { checklistsOf, playerClubChanged } from './events';
export { isWaitingInvitation } from './invitation-states';
export { invitePlayers } from './invite-players';
export { isVerifiedClub, linkOf } from './link-of';
export { saveDetails } from './save-details';
export { verifyClub } from './verification';

export default defineModule(
  'clubs',
  {
    settings: clubSettings,
    routes: [
      ...clubRoutes,
      ...squadRoutes,
      ...memberRoutes,
      ...invitationRoutes,
      ...joinLinkRoutes,
      ...playerRoutes,
    ],
    sweep: sweepClubs,
    listeners: [
      followSubscription,
      on(tenantCreated, openClubAccount),
      on(tenantChanged, unverifyRenamedClub),
      on(deletingTenant, disbandSquad),
      on(deletingUser, ({ db }, { email }) =>
        db.delete(squadLinks).where(and(eq(squadLinks.email, email), isNull(squadLinks.playerId))),
      ),
      on(needsClubSetup, isBeingSetUp),
      on(payingClubs, clubNamesOf),
      on(
        isSportInUse,
        async ({ db }, { slug }) =>
          (await db.$count(clubProfiles, eq(clubProfiles.sport, slug))) > 0,
      ),
      on(dashboardPart, clubsDashboard),
      on(personalData, clubsPersonalData),
    ],
  },
  // By itself, as it waits for Stripe.
  { sweep: billSeats },
);
