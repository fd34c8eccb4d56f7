import * as z from 'zod';
import { singleLine } from '../fields/name';
import { typedText } from '../talent/typed-fields';

const LIMITS = { name: 160, address: 400, orderNumber: 60, vatNumber: 30 };

const optionalLine = (max: number, what: string) =>
  singleLine()
    .max(max, `${what} can have at most ${max} characters`)
    .nullish()
    .transform((line) => line || null);

/** Who an organisation is on an invoice. */
export const invoiceDetailsForm = z.object({
  legalName: optionalLine(LIMITS.name, 'The name'),
  address: typedText(LIMITS.address, 'The address').pipe(z.string('Please enter the address')),
  vatNumber: optionalLine(LIMITS.vatNumber, 'The VAT number'),
});

/** A buyer's purchase order number for one booking. */
export const orderNumberForm = z.object({
  orderNumber: optionalLine(LIMITS.orderNumber, 'The order number'),
});
