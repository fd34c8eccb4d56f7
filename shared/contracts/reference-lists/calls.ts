import * as z from 'zod';
import type { Contracts } from '../contract';
import { singleLine } from '../fields/name';
import { referenceListCalls as callsFor } from './reference-list-calls';

const isoCode = (length: number) => z.string().trim().toUpperCase().length(length);

export const referenceListCalls = {
  ...callsFor('/countries', 'country', { code: isoCode(2), phoneCode: singleLine().default('') }),
  ...callsFor('/currencies', 'currency', { code: isoCode(3), symbol: singleLine().default('') }),
} satisfies Contracts;
