import { eq } from 'drizzle-orm';
import { defineModule, on } from '../../kernel';
import { briefFilled } from '../bookings';
import { isTopicInUse } from '../catalogue';
import { dashboardPart, deletingTenant, deletingUser, personalData } from '../identity';
import { buyerRoutes } from './buyers/routes';
import { requestsDashboard } from './dashboard';
import { endRequests, expireRequests } from './end-request';
import { reportRoutes } from './hosts/reports';
import { hostRoutes } from './hosts/routes';
import { requestsPersonalData } from './personal-data';
import { sendDigests } from './players/digests';
import { playerRoutes } from './players/routes';
import { postingRoutes } from './posting/routes';
import { forgetExpiredLinks, quoteRoutes } from './quotes/routes';
import { requestSettings } from './settings';
import { squadRoutes } from './squads/routes';
import { requestReports, requests } from './tables';

export { reportedRequests } from './hosts/reports';
export { makeOffer } from './players/make-offer';
export { sendRequest } from './posting/send-request';

export default defineModule(
  'requests',
  {
    settings: requestSettings,
    routes: [...postingRoutes, ...buyerRoutes, ...squadRoutes, ...hostRoutes, ...reportRoutes],
    sweep: expireRequests,
    listeners: [
      on(briefFilled, ({ db }, { briefId }) =>
        endRequests(db, eq(requests.briefId, briefId), 'Filled'),
      ),
      // An organisation's own requests go with it, by their foreign key.
      on(deletingTenant, ({ db }, { id }) => endRequests(db, eq(requests.clubId, id), 'Closed')),
      on(deletingUser, ({ db }, { id }) =>
        db.update(requestReports).set({ details: null }).where(eq(requestReports.reporterId, id)),
      ),
      on(
        isTopicInUse,
        async ({ db }, { id }) => (await db.$count(requests, eq(requests.topicId, id))) > 0,
      ),
      on(dashboardPart, requestsDashboard),
      on(personalData, requestsPersonalData),
    ],
  },
  { routes: playerRoutes, sweep: sendDigests },
  { routes: quoteRoutes, sweep: forgetExpiredLinks },
);
