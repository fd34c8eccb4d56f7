import * as z from 'zod';
import { TenantType } from '../enumerations';
import { email } from '../fields/email';
import { requiredLine, singleLine } from '../fields/name';
import { phone } from '../fields/phone';

const webAddress = z.url({ protocol: /^https?$/, hostname: z.regexes.domain });

/** People leave the scheme off, so `example.com` becomes `https://example.com`. */
const website = singleLine()
  .overwrite((typed) => (typed === '' || typed.includes('://') ? typed : `https://${typed}`))
  .refine(
    (address) => address === '' || webAddress.safeParse(address).success,
    'Please enter a valid website address',
  );

/** The Organisation Details form. */
export const organisationDetails = z.object({
  name: requiredLine('Please enter the company name'),
  email,
  contactName: requiredLine('Please enter the contact name'),
  contactPhone: requiredLine('Please enter the contact phone number').pipe(phone),
  companyNumber: singleLine().nullish(),
  vatNumber: singleLine().nullish(),
  website: website.nullish(),
});

/** The New Organisation form. An Individual is only ever made by a player's signup. */
export const newOrganisation = organisationDetails.extend({
  tenantAccountType: z
    .literal([TenantType.Club, TenantType.Company], 'Please choose Club or Company')
    .default(TenantType.Company),
});
