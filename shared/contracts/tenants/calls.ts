import * as z from 'zod';
import type { Contracts } from '../contract';
import { id } from '../fields/id';
import { tenantStatus } from './tenant-status';

export const tenantCalls = {
  'GET /tenants/getCurrentTenantStatus': {
    summary: "The current organisation's onboarding and subscription status",
    input: z.object({}),
    output: tenantStatus,
  },
  'POST /tenants/setIsOnboarding': {
    summary: "Finish, or restart, the current organisation's onboarding",
    input: z.object({ id, value: z.boolean() }),
    output: tenantStatus,
  },
} satisfies Contracts;
