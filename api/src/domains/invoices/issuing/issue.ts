import { countCancelled } from '@touchline/shared/contracts/invoices/describe-invoice';
import { eq, sql } from 'drizzle-orm';
import { only, type Context, type Database } from '../../../kernel';
import { referenceOf } from '../../bookings';
import type { Enquiry } from '../../bookings/tables';
import { invoices, invoiceSeries, type StoredInvoice } from '../tables';
import { mailInvoice } from './mail-invoice';

const PREFIXES = { invoice: 'INV', creditNote: 'CN' } as const;

export type Amounts = Pick<StoredInvoice, 'feePence' | 'travelPence' | 'vatPence'>;
type Draft = Amounts &
  Pick<StoredInvoice, 'kind' | 'sellerId' | 'seller' | 'buyer' | 'dueAt' | 'reason'>;

/** A booking's invoices and credit notes, oldest first. */
export const invoicesOf = (db: Database, enquiryId: number) =>
  db.select().from(invoices).where(eq(invoices.enquiryId, enquiryId)).orderBy(invoices.id);

/** What has been invoiced and not credited. */
export function standingAmounts(issued: StoredInvoice[]): Amounts {
  const sum = (key: keyof Amounts) =>
    issued.reduce((total, each) => total + (each.kind === 'invoice' ? each[key] : -each[key]), 0);
  return { feePence: sum('feePence'), travelPence: sum('travelPence'), vatPence: sum('vatPence') };
}

/** A row rather than a sequence: it stays locked until the commit, and a rollback gives the number back. */
async function nextNumber(db: Database, { sellerId, kind }: Draft) {
  const { lastNumber } = only(
    await db
      .insert(invoiceSeries)
      .values({ sellerId, kind, lastNumber: 1 })
      .onConflictDoUpdate({
        target: [invoiceSeries.sellerId, invoiceSeries.kind],
        set: { lastNumber: sql`${invoiceSeries.lastNumber} + 1` },
      })
      .returning(),
  );
  return `${PREFIXES[kind]}-${sellerId}-${String(lastNumber).padStart(4, '0')}`;
}

/** Numbers, keeps and mails one invoice or credit note. */
export async function issue(context: Context, enquiry: Enquiry, draft: Draft) {
  const { db, clock } = context;
  const { id, topic, startsAt, place, isPaidByCard, vatPercent } = enquiry;
  const number = await nextNumber(db, draft);
  const job = {
    ...{ topic, place, isPaidByCard },
    reference: referenceOf(id),
    startsAt: startsAt.toISOString(),
  };
  const issued = only(
    await db
      .insert(invoices)
      .values({ ...draft, enquiryId: id, number, issuedAt: clock.now(), job, vatPercent })
      .returning(),
  );
  await mailInvoice(context, enquiry, issued);
  return issued;
}

/** The numbers of the invoices that a credit note is set against: those since the last that was cancelled whole. */
export function creditedNumbers(issued: StoredInvoice[]): string {
  return issued
    .slice(countCancelled(issued))
    .flatMap(({ kind, number }) => (kind === 'invoice' ? number : []))
    .join(', ');
}
