import * as z from 'zod';
import { MINIMUM_AGE } from '../constants';
import { TenantType } from '../enumerations';
import { agreements, ticked } from '../fields/agreements';
import { dateOfBirth } from '../fields/date-of-birth';
import { handle } from '../fields/handle';
import { firstName, lastName, requiredLine, singleLine } from '../fields/name';
import { optionalPhone } from '../fields/phone';

const person = z.object({ firstName, lastName, phone: optionalPhone, ...agreements });

/** A player's signup, apart from how they will sign in. Their organisation takes their name. */
export const playerSignup = person.extend({
  tenantAccountType: z.literal(TenantType.Individual),
  companyName: singleLine().nullish(),
  handle,
  dateOfBirth,
});

/** A club's signup, apart from how its owner will sign in. */
export const clubSignup = playerSignup.extend({
  tenantAccountType: z.literal(TenantType.Club),
  companyName: requiredLine('Please enter your company name'),
});

/** A business's signup, apart from how its owner will sign in. */
export const companySignup = person.extend({
  tenantAccountType: z.literal(TenantType.Company),
  companyName: singleLine().nullish(),
  isAdult: ticked(`You must be at least ${MINIMUM_AGE} years old`),
});

/** Any of the three signups, with further fields. */
export function signupWith<Fields extends z.ZodRawShape>(fields: Fields) {
  return z.discriminatedUnion('tenantAccountType', [
    playerSignup.extend(fields),
    clubSignup.extend(fields),
    companySignup.extend(fields),
  ]);
}
