import { formatDate, formatPence } from '@touchline/shared/contracts';
import { fromLondon, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import type { Payee } from '@touchline/shared/contracts/bookings/statement';
import { and, desc, eq } from 'drizzle-orm';
import { emit, Refusal, route, type Caller, type Context } from '../../../kernel';
import { mailOwner } from '../../identity';
import { recordStep } from '../enquiries/record-step';
import { ledger, type Enquiry } from '../tables';
import { referenceOf } from '../terms';
import { payeeOf } from './balances';
import { dropClaim, paymentReopened, withDirectPayment } from './direct-payment';
import { PAID_TO, recordPayment } from './ledger';
import { shareNotReceivedMail } from './mails';

const paymentTo = ({ tenant }: Caller, guid: string) =>
  ({ guid, payee: payeeOf(tenant), tenantId: tenant.id, role: 'payee' }) as const;

/** The day on which money came decides its tax year, and it is often marked some days later. */
function readDayReceived({ clock }: Context, booking: Enquiry, day: string | undefined) {
  const today = inLondon(clock.now()).date;
  if (!day || day === today) return undefined;
  if (day > today)
    throw new Refusal('invalid', 'The day that it was received cannot be in the future.');
  if (day < inLondon(booking.createdAt).date) {
    const sent = formatDate(booking.createdAt);
    throw new Refusal('invalid', `It cannot have been received before the enquiry of ${sent}.`);
  }
  return fromLondon(day, '12:00');
}

/** Cancels the latest receipt, if it stands, under its own date so that its tax year nets to nothing. */
async function undoReceipt(context: Context, booking: Enquiry, payee: Payee) {
  const [latest] = await context.db
    .select()
    .from(ledger)
    .where(and(eq(ledger.enquiryId, booking.id), eq(ledger.kind, PAID_TO[payee])))
    .orderBy(desc(ledger.id))
    .limit(1);
  if (!latest || latest.pence <= 0) return false;

  const paidAt = latest.paidAt ?? latest.createdAt;
  await recordPayment(context, booking, { payee, pence: -latest.pence, paidAt });
  return true;
}

export const receiptRoutes = [
  route('POST /earnings/markReceived', {
    access: 'administrator',
    inPerson: true,
    handle({ caller, input: { guid, receivedOn } }, context) {
      const payment = paymentTo(caller, guid);
      const { payee } = payment;
      return withDirectPayment(context, payment, async (booking, pence) => {
        if (pence === 0) return;
        const paidAt = readDayReceived(context, booking, receivedOn);
        await recordPayment(context, booking, { payee, pence, paidAt });
        await dropClaim(context.db, booking, payee);
        if (payee === 'player') {
          await recordStep(context, booking, { kind: 'paid', by: payee, authorId: caller.user.id });
        }
      });
    },
  }),

  route('POST /earnings/markNotReceived', {
    access: 'administrator',
    inPerson: true,
    rateLimit: 'COMMENT',
    handle({ caller, input: { guid } }, context) {
      const payment = paymentTo(caller, guid);
      const { payee } = payment;
      return withDirectPayment(context, payment, async (booking, _, balance) => {
        const wasReceived = await undoReceipt(context, booking, payee);
        const wasClaimed = await dropClaim(context.db, booking, payee);
        if (!wasReceived && !wasClaimed) return;

        if (payee === 'player') {
          const text = `${formatPence(balance.dueToPlayer)} is still to be paid.`;
          const step = { kind: 'message', detail: 'notPaid', by: payee, text } as const;
          await recordStep(context, booking, { ...step, authorId: caller.user.id });
          await emit(context, paymentReopened, booking);
        } else if (booking.playerId) {
          await mailOwner(context, booking.playerId, shareNotReceivedMail, {
            club: caller.tenant.name,
            amount: formatPence(balance.clubSharePence),
            reference: referenceOf(booking.id),
          });
        }
      });
    },
  }),
];
