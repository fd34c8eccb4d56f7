import * as z from 'zod';
import type { Contracts } from '../contract';
import { tenantStatus } from './tenant-status';

export const tenantCalls = {
  'GET /tenants/getCurrentTenantStatus': {
    summary: "The current organisation's onboarding and subscription status",
    input: z.object({}),
    output: tenantStatus,
  },
} satisfies Contracts;
