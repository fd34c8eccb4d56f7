import * as z from 'zod';
import { count, metadata } from './parameters';

/** With either dashboard that the stand-in has, Stripe makes the platform bear fees and losses. */
const controller = z
  .strictObject({
    stripe_dashboard: z.strictObject({ type: z.enum(['express', 'none']) }),
    fees: z.strictObject({ payer: z.literal('application') }),
    losses: z.strictObject({ payments: z.literal('application') }),
    requirement_collection: z.enum(['stripe', 'application']).default('stripe'),
  })
  .refine(
    (given) => given.requirement_collection === 'stripe' || given.stripe_dashboard.type === 'none',
    'Stripe collects the requirements of an account that has its dashboard.',
  );

/** Stripe takes only an address that the public could visit. */
const publicUrl = z.url({ hostname: z.regexes.domain });

/** The deprecated `type` is not among its parameters. */
export const newAccount = z
  .strictObject({
    controller,
    country: z.literal('GB'),
    email: z.email().nullable().default(null),
    business_type: z.enum(['individual', 'company', 'non_profit']).nullable().default(null),
    business_profile: z
      .strictObject({
        name: z.string().min(1).optional(),
        mcc: z.string().length(4).optional(),
        url: publicUrl.optional(),
        product_description: z.string().min(10).max(40_000).optional(),
      })
      .default({}),
    capabilities: z.strictObject({ transfers: z.strictObject({ requested: z.stringbool() }) }),
    metadata,
    individual: z.looseObject({ first_name: z.string(), last_name: z.string() }).optional(),
    external_account: z.looseObject({ object: z.literal('bank_account') }).optional(),
    tos_acceptance: z.strictObject({ date: count, ip: z.ipv4() }).optional(),
  })
  .refine(
    (given) => !given.tos_acceptance || given.controller.requirement_collection === 'application',
    'You cannot accept the terms for an account whose requirements Stripe collects.',
  );
