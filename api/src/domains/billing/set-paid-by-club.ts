import { DAY, formatDate, formatPence } from '@touchline/shared/contracts';
import { and, inArray, ne } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { lockTenants, mailOwners } from '../identity';
import { tenants } from '../identity/tables';
import { hasOwnSubscription } from './is-subscribed';
import { seatEndedMail } from './mails';
import { selectSubscribers, type Subscriber } from './subscribers';
import { billingNotices, subscriptions } from './tables';

/** Until when a player is listed without a seat or any grace, if their own year or trial says so. */
function coveredUntil(player: Subscriber, now: Date, graceEnd: Date): Date | null {
  if (hasOwnSubscription(player, now) && player.currentPeriodEndDate) {
    return player.currentPeriodEndDate;
  }
  const { isTrialing, trialEndDate } = player;
  return isTrialing && trialEndDate && trialEndDate > graceEnd ? trialEndDate : null;
}

/** Tells players that their seats have ended, and gives some days to those with no other cover. */
async function endSeats(context: Context, players: Subscriber[]) {
  const { db, clock, settings } = context;
  const deadline = clock.after(settings.PAST_DUE_GRACE_DAYS * DAY);
  const ends = players.map((player) => ({
    tenantId: player.id,
    until: coveredUntil(player, clock.now(), deadline),
  }));

  const uncovered = ends.filter(({ until }) => !until).map(({ tenantId }) => tenantId);
  if (uncovered.length > 0) {
    await db
      .update(subscriptions)
      .set({ isTrialing: true, trialEndDate: deadline })
      .where(inArray(subscriptions.tenantId, uncovered));
    // The mail below is their reminder.
    await db
      .insert(billingNotices)
      .values(uncovered.map((tenantId) => ({ tenantId, kind: 'trial-ending' as const, deadline })))
      .onConflictDoNothing();
  }

  const price = formatPence(settings.PLAYER_PRICE_PENCE);
  await mailOwners(
    context,
    seatEndedMail,
    ends.map(({ tenantId, until }) => ({
      tenantId,
      variables: { date: formatDate(until ?? deadline), price },
    })),
  );
}

/** Gives players a club's seats, or takes them away with some days in which to subscribe. */
export async function setPaidByClub(context: Context, playerIds: number[], paidByClub: boolean) {
  const { db } = context;
  if (playerIds.length === 0) return;
  await lockTenants(db, playerIds);
  const players = await selectSubscribers(db).where(
    and(inArray(tenants.id, playerIds), ne(subscriptions.paidByClub, paidByClub)),
  );
  if (players.length === 0) return;

  await db
    .update(subscriptions)
    .set({ paidByClub })
    .where(
      inArray(
        subscriptions.tenantId,
        players.map(({ id }) => id),
      ),
    );
  if (!paidByClub) await endSeats(context, players);
}
