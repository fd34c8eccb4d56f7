import { grossOf } from '@touchline/shared/contracts/invoices/describe-invoice';
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import { invoiceParties } from '../details/invoice-parties';
import type { StoredInvoice } from '../tables';
import { creditedNumbers, invoicesOf, issue, standingAmounts } from './issue';

/** The invoice whose parties' details have since changed, and what they are now. */
export async function findOutdated(context: Context, enquiry: Enquiry, issued: StoredInvoice[]) {
  const latest = issued.findLast(({ kind }) => kind === 'invoice');
  if (!latest || grossOf(standingAmounts(issued)) === 0) return undefined;

  const { seller, buyer } = await invoiceParties(context, enquiry);
  if (!seller || !buyer) return undefined;
  const isSame = isDeepStrictEqual([seller, buyer], [latest.seller, latest.buyer]);
  return isSame ? undefined : { latest, seller, buyer };
}

/** An invoice never changes, so it is credited whole and another takes its place, due on the same day. */
export async function correctInvoice(context: Context, enquiry: Enquiry): Promise<void> {
  const issued = await invoicesOf(context.db, enquiry.id);
  const outdated = await findOutdated(context, enquiry, issued);
  if (!outdated) return;

  const { latest, ...parties } = outdated;
  const common = { ...standingAmounts(issued), sellerId: latest.sellerId };
  const replaced = creditedNumbers(issued);
  await issue(context, enquiry, {
    ...common,
    kind: 'creditNote',
    seller: latest.seller,
    buyer: latest.buyer,
    dueAt: null,
    reason: `Cancels ${replaced}, which a corrected invoice replaces.`,
  });
  await issue(context, enquiry, {
    ...common,
    ...parties,
    kind: 'invoice',
    dueAt: latest.dueAt,
    reason: `Replaces ${replaced}. Anything already paid counts towards it.`,
  });
}
