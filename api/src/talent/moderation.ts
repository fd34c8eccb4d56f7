import { TenantType } from '@touchline/shared/contracts';
import { SEARCH } from '@touchline/shared/contracts/talent/talent-rules';
import { and, eq, isNull } from 'drizzle-orm';
import { audit, found, route } from '../core';
import { tenants } from '../tenants/tables';
import { memberships, users } from '../users/tables';
import { requirePublicPage } from './audience';
import { changeStanding } from './change-profile';
import { athleteProfiles, profileReports } from './tables';

const isOpen = isNull(profileReports.closedAt);

export const moderationRoutes = [
  route('POST /talent/report', {
    access: 'public',
    rateLimit: 'REPORT',
    async handle({ input: { id, ...report }, caller }, context) {
      await requirePublicPage(context, id);
      await context.db.insert(profileReports).values({
        ...report,
        tenantId: id,
        reporterId: caller?.user.id,
        createdAt: context.clock.now(),
      });
    },
  }),

  route('GET /talent/reports', {
    access: 'host',
    async handle({ input }, { db }) {
      const rows = await db
        .select({ report: profileReports, tenant: tenants, handle: users.handle })
        .from(profileReports)
        .innerJoin(tenants, eq(tenants.id, profileReports.tenantId))
        .leftJoin(
          memberships,
          and(eq(memberships.tenantId, tenants.id), eq(memberships.owner, true)),
        )
        .leftJoin(users, eq(users.id, memberships.userId))
        .where(isOpen)
        .orderBy(profileReports.id)
        .limit(SEARCH.pageSize)
        .offset(((input.page ?? 1) - 1) * SEARCH.pageSize);

      const list = rows.map(({ report, tenant: { name, guid, tenantAccountType }, handle }) => ({
        ...report,
        name,
        path:
          tenantAccountType === TenantType.Club ? `/clubs/${guid}` : `/athletes/${handle ?? ''}`,
      }));
      return { list, totalCount: await db.$count(profileReports, isOpen) };
    },
  }),

  route('POST /talent/closeReport', {
    access: 'host',
    handle: ({ input, caller }, context) =>
      context.db.transaction(async (db) => {
        const closed = db.update(profileReports).set({ closedAt: context.clock.now() });
        const { tenantId } = found(
          await closed.where(eq(profileReports.id, input.id)).returning(),
          'report',
        );
        await audit(context, 'report.closed', caller, {
          tenantId,
          details: { reportId: input.id },
        });
      }),
  }),

  route('POST /talent/moderate', {
    access: 'host',
    handle: ({ input: { id, verified, hidden }, caller }, context) =>
      context.db.transaction(async (db) => {
        found(
          await db.select().from(athleteProfiles).where(eq(athleteProfiles.tenantId, id)),
          'profile',
        );
        await changeStanding(db, id, { isVerified: verified, isHidden: hidden });
        await audit(context, 'profile.moderated', caller, {
          tenantId: id,
          details: { verified, hidden },
        });
      }),
  }),
];
