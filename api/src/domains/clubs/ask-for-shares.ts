import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../kernel';
import { mailOwners } from '../identity';
import { idsOf, linksWhere } from './link-of';
import { higherShareMail } from './mails';
import { termsOf } from './offer';
import { squadLinks } from './tables';

/** Bounds one sweep. The next takes up the rest. */
const BATCH = 1000;

/** Mails the players whose club wants a higher share, unless they have agreed or it has fallen again. */
export function askForShares(context: Context): Promise<void> {
  return context.db.transaction(async (db) => {
    const due = await db
      .select({ id: squadLinks.id })
      .from(squadLinks)
      .where(eq(squadLinks.isShareMailDue, true))
      .limit(BATCH)
      .for('no key update', { skipLocked: true });
    if (due.length === 0) return;

    const isDue = inArray(squadLinks.id, idsOf(due));
    await db.update(squadLinks).set({ isShareMailDue: false }).where(isDue);
    const mails = (await linksWhere(db, isDue)).flatMap(({ playerId, option, club }) => {
      if (!playerId || !option || club.option >= option) return [];
      const variables = { club: club.name, ...termsOf(club.option, context.settings) };
      return [{ tenantId: playerId, variables }];
    });
    await mailOwners(context, higherShareMail, mails);
  });
}
