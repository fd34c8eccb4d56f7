import * as z from 'zod';
import { TenantType } from '../enumerations';

/** An organisation, as its members and the host see it. */
export const tenant = z.object({
  id: z.int(),
  guid: z.guid(),
  tenantAccountType: z.enum(TenantType),
  name: z.string(),
  email: z.string().nullable(),
  contactName: z.string().nullable(),
  contactPhone: z.string().nullable(),
  companyNumber: z.string().nullable(),
  vatNumber: z.string().nullable(),
  website: z.string().nullable(),
  logoUrl: z.string().nullable(),
  /** The page of a player or a club. A company has none. */
  publicProfilePath: z.string().nullable(),
  enabled: z.boolean(),
  sendingEmailsEnabled: z.boolean(),
  isTrialing: z.boolean(),
});
export type Tenant = z.output<typeof tenant>;
