import * as z from 'zod';
import { subscription } from '../billing/subscription';
import { tenant } from './tenant';

/** An organisation as a host sees it. */
export const hostedTenant = tenant.extend({
  revision: z.int(),
  createdAt: z.iso.datetime(),
  owner: z.object({ id: z.int(), fullName: z.string() }).nullable(),
  memberCount: z.int(),
  standing: subscription.shape.standing,
  paymentCustomerId: z.string().nullable(),
});
export type HostedTenant = z.output<typeof hostedTenant>;
