import { DAY, formatDate, formatPence } from '@touchline/shared/contracts';
import { eq, lte } from 'drizzle-orm';
import type { Context } from '../../../kernel';
import { balanceOf, loadParties, paymentDetailsOf, saidPaidAt, withEnquiry } from '../../bookings';
import { enquiries, type Enquiry } from '../../bookings/tables';
import { invoicingOf, saveInvoicing } from '../booking-invoicing';
import { invoicesOf } from '../issuing/issue';
import { attachmentsOf } from '../pdf/invoice-file';
import { bookingInvoicing } from '../tables';
import { reminderMail, unpaidMail } from './reminder-mails';

const latestInvoice = async ({ db }: Context, { id }: Enquiry) =>
  (await invoicesOf(db, id)).findLast(({ kind }) => kind === 'invoice');

/** Reminders start on the due date, or an interval from now if that has passed. A booking with no invoice has none. */
export async function startReminders(context: Context, booking: Enquiry): Promise<void> {
  const { db, clock, settings } = context;
  const dueAt = (await latestInvoice(context, booking))?.dueAt;
  if (!dueAt) return;
  const remindAt = dueAt > clock.now() ? dueAt : clock.after(settings.PAYMENT_REMINDER_DAYS * DAY);
  await saveInvoicing(db, booking.id, { remindAt, remindersSent: 0 });
}

async function remind(context: Context, booking: Enquiry) {
  const { db, clock, settings, mail } = context;
  const invoicing = await invoicingOf(db, booking.id);
  if (!invoicing?.remindAt || invoicing.remindAt > clock.now()) return;

  const pence = (await balanceOf(db, booking))?.owedToPlayer ?? 0;
  const invoice = await latestInvoice(context, booking);
  const { buyer, player, names } = await loadParties(db, booking);
  const remindersSent = invoicing.remindersSent + 1;
  const isWanted =
    pence > 0 &&
    remindersSent <= settings.PAYMENT_REMINDERS &&
    !(await saidPaidAt(db, booking, 'player'));
  if (!isWanted || !invoice?.dueAt || !buyer || !player) {
    await saveInvoicing(db, booking.id, { remindAt: null });
    return;
  }

  const variables = {
    ...names,
    guid: booking.guid,
    number: invoice.number,
    topic: booking.topic,
    amount: formatPence(pence),
    due: formatDate(invoice.dueAt),
    paymentDetails: (await paymentDetailsOf(db, player.tenant.id)) ?? '',
  };
  const attachments = await attachmentsOf(context, invoice);
  await mail.send(buyer.user.email, reminderMail, variables, { attachments });
  const isLast = remindersSent === settings.PAYMENT_REMINDERS;
  if (isLast) await mail.send(player.user.email, unpaidMail, variables);
  const remindAt = isLast ? null : clock.after(settings.PAYMENT_REMINDER_DAYS * DAY);
  await saveInvoicing(db, booking.id, { remindAt, remindersSent });
}

/** Each is read again under its booking's lock, so it goes once however many servers sweep. */
export async function sendPaymentReminders(context: Context): Promise<void> {
  const { db, clock } = context;
  const due = await db
    .select({ id: enquiries.id, briefId: enquiries.briefId })
    .from(bookingInvoicing)
    .innerJoin(enquiries, eq(enquiries.id, bookingInvoicing.enquiryId))
    .where(lte(bookingInvoicing.remindAt, clock.now()));

  const failures: unknown[] = [];
  for (const seen of due) {
    await withEnquiry(db, seen, (booking) => remind(context, booking)).catch((error: unknown) =>
      failures.push(error),
    );
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some payment reminders failed');
}
