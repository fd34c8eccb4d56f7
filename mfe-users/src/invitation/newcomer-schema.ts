import { LoginProvider } from '@touchline/shared/contracts';
import { email } from '@touchline/shared/contracts/fields/email';
import { acceptance } from '@touchline/shared/contracts/invitations/acceptance';
import { newPasswordSchema } from '@touchline/shared/forms';
import * as z from 'zod';

/** The form of someone without an account. Google supplies the address and needs no password. */
export const newcomerSchema = () =>
  acceptance.and(
    z.discriminatedUnion('provider', [
      newPasswordSchema().safeExtend({ provider: z.literal(LoginProvider.Email), email }),
      z.object({ provider: z.literal(LoginProvider.Google) }),
    ]),
  );
