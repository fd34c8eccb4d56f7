import { REPORT_REASONS } from '@touchline/shared/contracts/moderation/moderation-rules';
import { ENDINGS } from '@touchline/shared/contracts/requests/request-rules';
import { and, countDistinct, desc, eq, inArray, lte, max, min } from 'drizzle-orm';
import { audit, only, Refusal, route, type Database } from '../../../kernel';
import { fullName } from '../../identity';
import { users } from '../../identity/tables';
import { findRequest, withRequest } from '../find-requests';
import { requestReports as reports } from '../tables';

const DEALT_WITH = 'This is no longer waiting: another host has dealt with it.';

/** How many requests have been reported, and when the oldest and newest reports came. */
export async function reportedRequests(db: Database) {
  const { requestId, createdAt } = reports;
  const figures = {
    count: countDistinct(requestId),
    since: min(createdAt),
    latest: max(createdAt),
  };
  return only(await db.select(figures).from(reports));
}

/** The reports on these requests, newest first. */
export async function reportsOn(db: Database, requestIds: number[]) {
  const rows = await db
    .select({ report: reports, user: users })
    .from(reports)
    .leftJoin(users, eq(users.id, reports.reporterId))
    .where(inArray(reports.requestId, requestIds))
    .orderBy(desc(reports.id));
  return rows.map(({ report, user }) => ({
    ...report,
    reporter: user && { id: user.id, name: fullName(user) },
  }));
}

/** Deletes a request's reports, or those up to one, and gives what the audit log keeps of them. */
export async function closeReports(db: Database, requestId: number, latestId?: number) {
  const closed = await db
    .delete(reports)
    .where(and(eq(reports.requestId, requestId), latestId ? lte(reports.id, latestId) : undefined))
    .returning();
  const reasons = [...new Set(closed.map(({ reason }) => REPORT_REASONS[reason]))];
  return { request: requestId, reports: closed.length, reasons };
}

export const reportRoutes = [
  route('POST /requests/report', {
    access: 'public',
    rateLimit: 'REPORT',
    async handle({ caller, input: { guid, ...complaint } }, context) {
      const { db, clock } = context;
      await withRequest(context, await findRequest(db, guid), async ({ id: requestId, status }) => {
        if (status === 'Removed') throw new Refusal('not-found', ENDINGS.Removed);
        const reporterId = caller?.user.id;
        // One person counts once, with what they said last.
        if (reporterId) {
          await db
            .delete(reports)
            .where(and(eq(reports.requestId, requestId), eq(reports.reporterId, reporterId)));
        }
        await db
          .insert(reports)
          .values({ ...complaint, requestId, reporterId, createdAt: clock.now() });
      });
    },
  }),

  route('POST /hostRequests/dismissReports', {
    access: 'host',
    handle: ({ caller, input }, context) =>
      context.db.transaction(async (db) => {
        const { id, buyerId } = await findRequest(db, input.guid);
        const details = await closeReports(db, id, input.latestReportId);
        if (details.reports === 0) throw new Refusal('conflict', DEALT_WITH);
        await audit(context, 'report.dismissed', caller, { tenantId: buyerId, details });
      }),
  }),
];
