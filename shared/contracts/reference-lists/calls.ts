import type { Contracts } from '../contract';
import { country, currency, sport } from './entries';
import { referenceListCalls as callsFor } from './reference-list-calls';

export const referenceListCalls = {
  ...callsFor('/sports', 'sport', sport.shape),
  ...callsFor('/interests', 'interest', {}),
  ...callsFor('/countries', 'country', country.shape),
  ...callsFor('/currencies', 'currency', currency.shape),
} satisfies Contracts;
