import { arrayContains } from 'drizzle-orm';
import { defineModule, on, publicPages, route } from '../../kernel';
import { isInterestInUse } from '../catalogue';
import { checklistsOf } from '../clubs';
import { dashboardPart, deletingTenant, personalData } from '../identity';
import { audienceRoutes } from './audience';
import { profileChecklists } from './checklist';
import { talentDashboard } from './dashboard';
import { directoryPages, directoryRoute } from './directory/directory-pages';
import { listingListeners } from './listing-listeners';
import { optionsFor } from './options-for';
import { ownProfileRoutes } from './own-profile';
import { talentPersonalData } from './personal-data';
import { discardPhotos } from './photos';
import { profilePageRoutes } from './profile-pages';
import { sendProfileTips } from './profile-tip';
import { profilePages } from './public-pages';
import { refreshOldListings } from './refresh-listings';
import { searchAthletes } from './search/search-athletes';
import { searchTeams } from './search/search-teams';
import { athleteProfiles } from './tables';

export { CHARTED_DAYS, countFollowers, recentViews, requirePublicPage } from './audience';
export { setProfileFlags } from './change-profile';
export { athleteRatings, busyOnDay, searchFoundNobody, takesCardsCondition } from './events';
export { findAthlete } from './find-athlete';
export { isHidden, isListed, isPublicClub, listedHandle } from './listed';
export { loadAthletes } from './load-athletes';
export { refreshListings } from './refresh-listings';
export { vatPercentOf } from './vat';

export default defineModule(
  'talent',
  {
    routes: [
      route('GET /talent/options', {
        access: 'public',
        handle: ({ caller }, { db }) => optionsFor(db, caller?.tenant.id),
      }),
      route('GET /talent/search', {
        access: 'public',
        handle: ({ input }, context) => searchAthletes(context, input),
      }),
      route('GET /talent/searchTeams', {
        access: 'public',
        handle: ({ input }, context) => searchTeams(context, input),
      }),
      directoryRoute,
      ...profilePageRoutes,
      ...audienceRoutes,
      ...ownProfileRoutes,
    ],
    sweep: sendProfileTips,
    listeners: [
      ...listingListeners,
      on(checklistsOf, profileChecklists),
      on(
        isInterestInUse,
        async ({ db }, { slug }) =>
          (await db.$count(athleteProfiles, arrayContains(athleteProfiles.interests, [slug]))) > 0,
      ),
      on(publicPages, () => [...profilePages, ...directoryPages]),
      on(dashboardPart, talentDashboard),
      on(deletingTenant, (context, { id }) => discardPhotos(context, id)),
      on(personalData, talentPersonalData),
    ],
  },
  { sweep: refreshOldListings },
);
