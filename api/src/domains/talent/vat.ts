import { isUkVatNumber } from '@touchline/shared/contracts/fields/vat-number';
import type { Settings } from '../../kernel';

/** The VAT that a player adds to their prices: none unless their organisation has a UK VAT number. */
export const vatPercentOf = (settings: Settings, { vatNumber }: { vatNumber: string | null }) =>
  isUkVatNumber(vatNumber) ? settings.VAT_PERCENT : 0;
