import { splitPrice, type Price } from '@touchline/shared/contracts/bookings/split-price';
import type { Payee } from '@touchline/shared/contracts/bookings/statement';
import type { Context } from '../../../kernel';
import { ledger, type Enquiry, type LedgerKind } from '../tables';

export const PAID_TO = { player: 'paidToPlayer', club: 'paidToClub' } as const;

/** Divides what a booking finally owes. A cancellation that owes nothing leaves no entry. */
export async function recordEarnings(
  { db, clock }: Context,
  enquiry: Enquiry,
  owed: Price = enquiry,
): Promise<void> {
  const split = splitPrice(owed, enquiry);
  if (split.totalPence === 0 && enquiry.status !== 'Completed') return;

  const entry = (kind: LedgerKind, pence: number) => ({ kind, pence, enquiryId: enquiry.id });
  const entries = [
    entry('net', split.netPence),
    entry('clubShare', split.clubSharePence),
    entry('travel', split.travelPence),
    ...[entry('vat', split.vatPence), entry('siteFee', split.siteFeePence)].filter(
      ({ pence }) => pence > 0,
    ),
  ];
  const createdAt = clock.now();
  await db.insert(ledger).values(entries.map((each) => ({ ...each, createdAt })));
}

interface Payment {
  payee: Payee;
  /** Negative to reverse a payment. */
  pence: number;
  /** Names the payment, as a transfer's id does, so that recording it again does nothing. */
  key?: string;
  /** When the money moved, if that was before now. */
  paidAt?: Date;
}

/** Records that a settled booking's money has reached its player or its club, or has gone back. */
export async function recordPayment(
  { db, clock }: Context,
  { id: enquiryId }: Pick<Enquiry, 'id'>,
  { payee, ...payment }: Payment,
): Promise<void> {
  await db
    .insert(ledger)
    .values({ ...payment, enquiryId, kind: PAID_TO[payee], createdAt: clock.now() })
    .onConflictDoNothing({ target: ledger.key });
}
