import { eq } from 'drizzle-orm';
import type { Database } from '../../kernel';
import { bookingInvoicing } from './tables';

export async function invoicingOf(db: Database, enquiryId: number) {
  const [row] = await db
    .select()
    .from(bookingInvoicing)
    .where(eq(bookingInvoicing.enquiryId, enquiryId));
  return row;
}

export const saveInvoicing = (
  db: Database,
  enquiryId: number,
  changes: Partial<typeof bookingInvoicing.$inferInsert>,
) =>
  db
    .insert(bookingInvoicing)
    .values({ ...changes, enquiryId })
    .onConflictDoUpdate({ target: bookingInvoicing.enquiryId, set: changes });
