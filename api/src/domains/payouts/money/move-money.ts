import { randomUUID } from 'node:crypto';
import type Stripe from 'stripe';
import type { Context } from '../../../kernel';
import type { Enquiry } from '../../bookings/tables';
import { cardMovements, type Instruction, type Move } from '../tables';
import { heldOn } from './balance';
import { isFrozen, loadMoney, updateCardBooking, withMoney, type Money } from './card-booking';
import { movesFor, type Accounts, type FeeMove } from './moves-for';
import { sendInstruction } from './send-instruction';

const isFee = (move: Move | FeeMove): move is FeeMove => move.kind.startsWith('siteFee');

const isSameTask = (one: Move, other: Move) => one.kind === other.kind && one.payee === other.payee;

/**
 * The instruction to send now. A booking has one at a time, stored under its lock, so processes
 * that check it together send the same one, and a process that dies leaves it for the next.
 */
async function nextInstruction(
  context: Context,
  money: Money,
  accounts: Accounts,
  refused: Move[],
): Promise<Instruction | null> {
  const { db, clock } = context;
  const { enquiry, booking, movements, problems } = money;
  if (isFrozen(money)) return null;

  // One whose charge has been taken back meanwhile would be paid with the site's own money.
  const stands = ({ kind, chargeId, pence }: Move) =>
    kind === 'reversal' || heldOn(movements, chargeId) >= pence;
  if (booking.instruction && stands(booking.instruction)) return booking.instruction;

  // A card that has bounced one refund would bounce the next, so a host decides.
  const isRefundStuck = problems.some(({ kind }) => kind === 'refundFailed');
  const isWorthTrying = (move: Move) =>
    !(move.kind === 'refund' && isRefundStuck) && !refused.some((one) => isSameTask(one, move));
  const move = movesFor(booking, movements, accounts).find(
    (one) => isFee(one) || isWorthTrying(one),
  );

  if (move && isFee(move)) {
    await db
      .insert(cardMovements)
      .values({ ...move, enquiryId: enquiry.id, createdAt: clock.now() });
    return nextInstruction(context, await loadMoney(db, enquiry), accounts, refused);
  }
  const instruction = move
    ? { ...move, key: randomUUID(), plannedAt: clock.now().toISOString() }
    : null;
  if (instruction ?? booking.instruction) await updateCardBooking(db, enquiry.id, { instruction });
  return instruction;
}

/** Makes every refund, transfer and reversal that can be made now. One that is refused stops no other. */
export async function moveMoney(
  context: Context,
  stripe: Stripe,
  enquiry: Enquiry,
  accounts: Accounts,
) {
  const refused: Move[] = [];
  for (;;) {
    const instruction = await withMoney(context.db, enquiry, (money) =>
      nextInstruction(context, money, accounts, refused),
    );
    if (!instruction) return;
    const outcome = await sendInstruction(context, stripe, enquiry, instruction);
    if (outcome === 'refused') refused.push(instruction);
  }
}
