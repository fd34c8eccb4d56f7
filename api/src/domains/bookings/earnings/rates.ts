import { eq } from 'drizzle-orm';
import { askAll, defineQuestion, type Context } from '../../../kernel';
import { tenants } from '../../identity/tables';
import { vatPercentOf } from '../../talent';
import type { Enquiry } from '../tables';

/** Whether a booking of this player, if it were agreed now, would be paid by card. */
export const takesCards = defineQuestion<number, boolean>('takes cards');

async function vatAddedBy({ db, settings }: Context, playerId: number) {
  const [player] = await db.select().from(tenants).where(eq(tenants.id, playerId));
  return player ? vatPercentOf(settings, player) : 0;
}

/** Puts on an offer the VAT that its player adds now, or that of the booking which it would change. */
export async function withVat<Offer>(
  context: Context,
  terms: Offer,
  about: Pick<Enquiry, 'playerId'> & Partial<Enquiry>,
) {
  const vatPercent =
    about.status === 'Booked' ? about.vatPercent : await vatAddedBy(context, about.playerId ?? 0);
  return { ...terms, vatPercent: vatPercent === 0 ? undefined : vatPercent };
}

/** How a booking of this player would be paid and taxed if it were offered and agreed now. */
export async function ratesOf(context: Context, playerId: number) {
  const isPaidByCard = (await askAll(context, takesCards, playerId)).includes(true);
  return {
    isPaidByCard,
    vatPercent: await vatAddedBy(context, playerId),
    // The site can keep a part only of money that passes through it.
    siteFeePercent: isPaidByCard ? context.settings.SITE_FEE_PERCENT : 0,
  };
}

/** The rates that accepting an offer fixes. A buyer never pays more VAT than the offer showed. */
export async function ratesToAgree(context: Context, { playerId, vatPercent }: Enquiry) {
  const rates = await ratesOf(context, playerId ?? 0);
  return { ...rates, vatPercent: Math.min(rates.vatPercent, vatPercent) };
}
