import { eq } from 'drizzle-orm';
import { askAll, defineQuestion, type Context } from '../../../kernel';
import { tenants } from '../../identity/tables';
import { vatPercentOf } from '../../talent';

/** Whether a booking of this player, if it were agreed now, would be paid by card. */
export const takesCards = defineQuestion<number, boolean>('takes cards');

/** How a booking of this player would be paid and taxed if it were agreed now. */
export async function ratesOf(context: Context, playerId: number) {
  const { db, settings } = context;
  const [player] = await db.select().from(tenants).where(eq(tenants.id, playerId));
  const isPaidByCard = (await askAll(context, takesCards, playerId)).includes(true);
  return {
    isPaidByCard,
    vatPercent: player ? vatPercentOf(settings, player) : 0,
    // The site can keep a part only of money that passes through it.
    siteFeePercent: isPaidByCard ? settings.SITE_FEE_PERCENT : 0,
  };
}
