import { TenantType } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { and, eq, gte } from 'drizzle-orm';
import { found, Refusal, route, type Caller, type Context } from '../../../kernel';
import { blockedPeriods, bookingSettings } from '../tables';
import { settingsOf } from './conflicts';

function playerIdOf({ tenant }: Caller): number {
  if (tenant.tenantAccountType === TenantType.Individual) return tenant.id;
  throw new Refusal('forbidden', 'Only a player has availability.');
}

const comingPeriods = ({ db, clock }: Context, tenantId: number) =>
  db
    .select()
    .from(blockedPeriods)
    .where(
      and(
        eq(blockedPeriods.tenantId, tenantId),
        gte(blockedPeriods.lastDay, inLondon(clock.now()).date),
      ),
    )
    .orderBy(blockedPeriods.firstDay);

export const availabilityRoutes = [
  route('GET /availability/get', {
    access: 'administrator',
    async handle({ caller }, context) {
      const id = playerIdOf(caller);
      return { ...(await settingsOf(context.db, id)), blocked: await comingPeriods(context, id) };
    },
  }),

  route('POST /availability/save', {
    access: 'administrator',
    async handle({ caller, input }, { db }) {
      const tenantId = playerIdOf(caller);
      const { paymentInstructions } = await settingsOf(db, tenantId);
      if (caller.impersonatorId && input.paymentInstructions !== paymentInstructions) {
        throw new Refusal(
          'forbidden',
          'You cannot change how someone is paid while impersonating them.',
        );
      }
      await db
        .insert(bookingSettings)
        .values({ ...input, tenantId })
        .onConflictDoUpdate({ target: bookingSettings.tenantId, set: input });
    },
  }),

  route('POST /availability/block', {
    access: 'administrator',
    async handle({ caller, input }, context) {
      const period = {
        tenantId: playerIdOf(caller),
        firstDay: input.firstDay,
        lastDay: input.lastDay || input.firstDay,
      };
      const today = inLondon(context.clock.now()).date;
      if (period.lastDay < today) throw new Refusal('invalid', 'Those dates have already passed.');
      if ((await comingPeriods(context, period.tenantId)).length >= BOOKING_LIMITS.blockedPeriods) {
        throw new Refusal(
          'invalid',
          `You can block at most ${BOOKING_LIMITS.blockedPeriods} periods.`,
        );
      }
      const firstDay = period.firstDay < today ? today : period.firstDay;
      await context.db
        .insert(blockedPeriods)
        .values({ ...period, firstDay })
        .onConflictDoNothing();
    },
  }),

  route('DELETE /availability/unblock', {
    access: 'administrator',
    inPerson: false,
    async handle({ caller, input }, { db }) {
      const isOwn = and(
        eq(blockedPeriods.id, input.id),
        eq(blockedPeriods.tenantId, caller.tenant.id),
      );
      found(await db.delete(blockedPeriods).where(isOwn).returning(), 'blocked period');
    },
  }),
];
