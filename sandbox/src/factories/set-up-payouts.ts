import type { Site } from '@touchline/api';
import { memberships, tenants, users } from '@touchline/api/domains/identity/tables';
import { refreshAccount, startOnboarding } from '@touchline/api/domains/payouts';
import { only } from '@touchline/api/kernel';
import { and, eq } from 'drizzle-orm';
import type { AccountState } from '../stripe/accounts';

/** Takes a player or club through the stand-in's hosted onboarding, and gives their account. */
export async function setUpPayouts(
  { app, context }: Pick<Site, 'app' | 'context'>,
  tenantId: number,
  outcome: AccountState = 'verified',
) {
  const owners = await context.db
    .select({ tenant: tenants, user: users })
    .from(tenants)
    .innerJoin(memberships, and(eq(memberships.tenantId, tenants.id), memberships.owner))
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(tenants.id, tenantId));

  const link = await startOnboarding(context, only(owners));
  const { headers } = await app.inject(new URL(link.url).pathname);
  const form = new URL(String(headers.location)).pathname;
  await app.inject({ method: 'POST', url: form, payload: { outcome } });
  return refreshAccount(context, tenantId);
}
