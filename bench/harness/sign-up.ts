import { createAccount, hashNewPassword } from '@touchline/api/domains/identity';
import type { TenantType } from '@touchline/shared/contracts';
import type { BenchSite } from './open-site';

const password = 'Bench-pass1!';

/** Makes an account, and gives its organisation's id and a token. */
export async function signUp(
  site: BenchSite,
  name: string,
  tenantAccountType: TenantType,
  details: { isHost?: boolean; handle?: string } = {},
) {
  const email = `${name}@bench.test`;
  const passwordHash = await hashNewPassword(site.context.settings, password);
  const person = {
    email,
    passwordHash,
    ...details,
    emailConfirmed: true,
    firstName: 'Bench',
    lastName: name,
  };
  const { tenant } = await createAccount(site.context, person, { tenantAccountType });
  const { jwtToken } = await site.call('POST /auth/login', { email, password });
  return { id: tenant.id, token: jwtToken };
}
