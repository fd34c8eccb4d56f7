import * as z from 'zod';
import { STATUSES } from '../bookings/transitions';
import { email } from '../fields/email';
import { handle } from '../fields/handle';
import { requiredLine } from '../fields/name';
import type { profileForm } from '../talent/profile-form';

const name = requiredLine('A name cannot be empty').optional();
const person = z.strictObject({
  firstName: name,
  lastName: name,
  handle: handle.optional(),
  email: email.optional(),
});
/** Changes to a former rugby league player from Leeds. The profile's own call checks them. */
const profile = z.custom<Partial<z.input<typeof profileForm>>>();
/** Sets up payouts, so that a player's bookings are paid by card. */
const payouts = z.boolean().optional();
const someone = z.object({ email });

/** What each of the sandbox's factories takes. Whatever is left out is made up. */
export const factoryInputs = {
  /** With `profile: null` the player has none, and is not listed. */
  player: person.extend({ profile: profile.nullish(), payouts }),
  business: person.extend({ name }),
  club: person.extend({
    name,
    /** When false it has only signed up, so it has no details, option or squad. */
    isSetUp: z.boolean().default(true),
    option: z.literal([1, 2, 3]).default(2),
    players: z.int().min(0).max(20).default(2),
    /** The profile of each player. */
    profile: profile.optional(),
    /** For the club and each of its players. */
    payouts,
  }),
  booking: z.strictObject({
    status: z.enum(STATUSES).default('Booked'),
    player: someone.optional(),
    business: someone.optional(),
    /** The event's day, counted from the site's today. Negative is in the past. */
    inDays: z.int().min(-365).max(365).optional(),
    /** In pounds. */
    fee: z.number().default(400),
    travel: z.number().optional(),
    /** Makes it a card booking. A `player` that is given must have set up payouts. */
    card: z.enum(['paid', 'unpaid']).optional(),
  }),
};

/** The name of a factory. */
export type Factory = keyof typeof factoryInputs;
/** What a caller gives a factory. */
export type FactoryInput<Name extends Factory> = z.input<(typeof factoryInputs)[Name]>;

/** A person who can sign in, and the organisation that they own. */
export interface MadeAccount {
  email: string;
  password: string;
  firstName: string;
  lastName: string;
  handle: string | null;
  /** The organisation's, which for a player is their own. */
  name: string;
  tenantId: number;
}

/** What each factory gives back. */
export interface FactoryOutputs {
  player: MadeAccount;
  business: MadeAccount;
  club: MadeAccount & { players: MadeAccount[] };
  booking: { guid: string; path: string; date: string; player: MadeAccount; business: MadeAccount };
}
