import { formatPence, HOUR } from '@touchline/shared/contracts';
import type Stripe from 'stripe';
import type { Context } from '../../../kernel';
import { referenceOf } from '../../bookings';
import type { Enquiry } from '../../bookings/tables';
import { failureOf, openProblem } from '../problems/problems';
import type { Instruction } from '../tables';
import { updateCardBooking, withMoney } from './card-booking';
import { sightRefund, sightReversal, sightTransfer, type Sighting } from './read-stripe';
import { recordSightings } from './record-sightings';
import { transferGroupOf } from './transfer-group';

/** Hosts hear of an instruction that has had no clear answer for this long. */
const PATIENCE_MS = HOUR;

async function request(
  stripe: Stripe,
  enquiry: Enquiry,
  instruction: Instruction,
): Promise<Sighting[]> {
  const { key, pence: amount, chargeId } = instruction;
  const options = { idempotencyKey: key };
  const metadata = { instruction: key };

  switch (instruction.kind) {
    case 'refund':
      return sightRefund(
        await stripe.refunds.create({ charge: chargeId, amount, metadata }, options),
      );
    case 'reversal': {
      const reversal = await stripe.transfers.createReversal(
        instruction.transferId,
        { amount, metadata },
        options,
      );
      return [sightReversal(reversal, instruction)];
    }
    case 'transfer': {
      const transfer = {
        amount,
        currency: 'gbp',
        destination: instruction.accountId,
        source_transaction: instruction.isFromBalance ? undefined : chargeId,
        transfer_group: transferGroupOf(enquiry),
        description: `Booking ${referenceOf(enquiry.id)}`,
        metadata: { ...metadata, payee: instruction.payee, charge: chargeId },
      };
      return [sightTransfer(await stripe.transfers.create(transfer, options))];
    }
  }
}

/** Whether Stripe said no. After any other failure it may have acted, so the instruction must stand. */
const isRefusal = ({ statusCode = 0, rawType }: Stripe.errors.StripeError) =>
  [400, 402, 403, 404].includes(statusCode) && rawType !== 'idempotency_error';

/** Sends a stored instruction, and records the outcome. It throws if that is not known. */
export async function sendInstruction(
  context: Context,
  stripe: Stripe,
  enquiry: Enquiry,
  instruction: Instruction,
): Promise<'made' | 'refused'> {
  const { db, clock } = context;
  const { kind, key, pence, plannedAt } = instruction;

  const report = (cause: string, isOver: boolean) =>
    withMoney(db, enquiry, async ({ booking }) => {
      if (booking.instruction?.key !== key) return;
      if (isOver) await updateCardBooking(db, enquiry.id, { instruction: null });
      const detail = `A ${kind} of ${formatPence(pence)} has not gone through. ${cause}`;
      await openProblem(context, { ...failureOf(enquiry.id, instruction), pence, detail }, 'again');
    });

  try {
    const sightings = await request(stripe, enquiry, instruction);
    await withMoney(db, enquiry, (money) => recordSightings(context, money, sightings));
    return 'made';
  } catch (error) {
    if (!(error instanceof stripe.errors.StripeError)) throw error;
    if (isRefusal(error)) {
      await report(`Stripe said: ${error.message}`, true);
      return 'refused';
    }
    if (new Date(plannedAt) <= clock.after(-PATIENCE_MS)) {
      await report('Stripe has given no clear answer, and is still being asked.', false);
    }
    throw error;
  }
}
