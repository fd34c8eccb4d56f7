import { ENDINGS, type HostView } from '@touchline/shared/contracts/requests/request-rules';
import { and, eq, inArray, not, type SQL } from 'drizzle-orm';
import { audit, route, type Context } from '../../../kernel';
import { mailOwner } from '../../identity';
import { describeWithOffers } from '../describe-requests';
import { endOffers } from '../end-request';
import { findRequest, isOpen, pageOfRequests, withRequest } from '../find-requests';
import { removedMail } from '../mails';
import { requestReports, requests } from '../tables';
import { closeReports, reportedRequests, reportsOn } from './reports';

const REPORTS_SHOWN = 5;

export const isUnanswered = (now: Date) => and(isOpen(now), not(requests.hasOffer));

const conditionsOf = ({ db, clock }: Context): Record<HostView, SQL | undefined> => ({
  unanswered: isUnanswered(clock.now()),
  reported: inArray(requests.id, db.select({ id: requestReports.requestId }).from(requestReports)),
  open: isOpen(clock.now()),
  all: undefined,
});

export const hostRoutes = [
  route('GET /hostRequests/list', {
    access: 'host',
    async handle({ input: { view, before } }, context) {
      const { page, next } = await pageOfRequests(context.db, conditionsOf(context)[view], before);
      const ids = page.map(({ id }) => id);
      const reports = await reportsOn(context.db, ids);
      const list = (await describeWithOffers(context, page)).map((request) => {
        const own = reports.filter(({ requestId }) => requestId === request.id);
        return { ...request, reportCount: own.length, reports: own.slice(0, REPORTS_SHOWN) };
      });
      return { list, next };
    },
  }),

  route('GET /hostRequests/waiting', {
    access: 'host',
    handle: async (_, { db, clock }) => ({
      unanswered: await db.$count(requests, isUnanswered(clock.now())),
      reported: (await reportedRequests(db)).count,
    }),
  }),

  route('POST /hostRequests/remove', {
    access: 'host',
    async handle({ caller, input: { guid, reason } }, context) {
      const { db } = context;
      await withRequest(context, await findRequest(db, guid), async (request) => {
        const { id, buyerId, topic, status } = request;
        if (status === 'Removed') return;
        await db.update(requests).set({ status: 'Removed' }).where(eq(requests.id, id));
        await endOffers(context, request, { action: 'expire', by: 'site', text: ENDINGS.Removed });
        await mailOwner(context, buyerId, removedMail, { topic, reason: reason ?? '' });
        const details = await closeReports(db, id);
        await audit(context, 'request.removed', caller, { tenantId: buyerId, details });
      });
    },
  }),
];
