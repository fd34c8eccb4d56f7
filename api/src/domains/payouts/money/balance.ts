import type { MovementKind } from '@touchline/shared/contracts/payouts/card-payment';
import { sql } from 'drizzle-orm';
import {
  cardBookings,
  cardMovements,
  type CardBooking,
  type Movement,
  type Payee,
} from '../tables';

export const PAYEES: Payee[] = ['player', 'club'];

/** Each movement is between the money held and one other party: 1 is into what is held. */
const FLOWS: Record<MovementKind, { party: 'buyer' | 'payee' | 'site'; sign: 1 | -1 }> = {
  payment: { party: 'buyer', sign: 1 },
  refund: { party: 'buyer', sign: -1 },
  refundFailed: { party: 'buyer', sign: 1 },
  refundByHand: { party: 'buyer', sign: -1 },
  chargeback: { party: 'buyer', sign: -1 },
  chargebackWon: { party: 'buyer', sign: 1 },
  transfer: { party: 'payee', sign: -1 },
  reversal: { party: 'payee', sign: 1 },
  siteFee: { party: 'site', sign: -1 },
  siteFeeReturned: { party: 'site', sign: 1 },
};

export const isWithBuyer = ({ kind }: Pick<Movement, 'kind'>) => FLOWS[kind].party === 'buyer';

type Entry = Pick<Movement, 'kind' | 'pence' | 'payee' | 'chargeId'>;

const into = (movements: Entry[]) =>
  movements.reduce((sum, { kind, pence }) => sum + FLOWS[kind].sign * pence, 0);
const outOf = (movements: Entry[]) => 0 - into(movements);

/** Where a booking's money is. `held` is below zero while the site bears a chargeback. */
export function balanceOf(movements: Entry[]) {
  return {
    paid: into(movements.filter(isWithBuyer)),
    held: into(movements),
    player: outOf(movements.filter(({ payee }) => payee === 'player')),
    club: outOf(movements.filter(({ payee }) => payee === 'club')),
    site: outOf(movements.filter(({ kind }) => FLOWS[kind].party === 'site')),
  };
}

export const heldOn = (movements: Entry[], chargeId: string) =>
  into(movements.filter((movement) => movement.chargeId === chargeId));

/** The payments of which something is still held, oldest first. */
export const paymentsHeld = (movements: Movement[]) =>
  movements.filter(({ kind, chargeId }) => kind === 'payment' && heldOn(movements, chargeId) > 0);

type Price = Pick<CardBooking, 'pricePence' | 'clubPence' | 'sitePence'>;

/** Each party's part of what has been paid. They share a part payment in proportion. */
export function sharesOf({ pricePence, clubPence, sitePence }: Price, paid: number) {
  const covered = Math.max(0, Math.min(paid, pricePence));
  const partOf = (whole: number) =>
    covered === 0 ? 0 : Math.floor((whole * covered) / pricePence);
  const [club, site] = [partOf(clubPence), partOf(sitePence)];
  return { player: covered - club - site, club, site };
}

/** How much of the money held is each party's. The buyer's is whatever they have overpaid. */
export function heldFor(price: Price, movements: Entry[]) {
  const balance = balanceOf(movements);
  const shares = sharesOf(price, balance.paid);
  const held = (pence: number) => Math.max(0, Math.min(pence, balance.held));
  return {
    buyer: held(balance.paid - price.pricePence),
    player: held(shares.player - balance.player),
    club: held(shares.club - balance.club),
    site: held(shares.site - balance.site),
  };
}

function sumOf(kinds: MovementKind[]) {
  const inward = kinds.filter((kind) => FLOWS[kind].sign === 1);
  const { kind, pence, enquiryId } = cardMovements;
  const signed = sql`case when ${kind} in ${inward} then ${pence} else -${pence} end`;
  // Nested, because Drizzle drops the table's name from a column at the top of a selection.
  const sum = sql`select coalesce(sum(${signed}), 0)::int from ${cardMovements}
    where ${enquiryId} = ${cardBookings.enquiryId} and ${kind} in ${kinds}`;
  return sql<number>`(${sum})`;
}

const KINDS = Object.keys(FLOWS) as MovementKind[];

/** `paid` and `held`, for a query on `card_bookings`. */
export const paidPence = sumOf(KINDS.filter((kind) => isWithBuyer({ kind })));
export const heldPence = sumOf(KINDS);
