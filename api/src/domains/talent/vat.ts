import { isUkVatNumber } from '@touchline/shared/contracts/fields/vat-number';
import { wholeNumber, type Settings, type SettingsOf } from '../../kernel';

export const vatSettings = { VAT_PERCENT: wholeNumber(0, 100).default(20) };

declare module '../../kernel' {
  interface Settings extends SettingsOf<typeof vatSettings> {}
}

/** The VAT that a player adds to their prices: none unless their organisation has a UK VAT number. */
export const vatPercentOf = (settings: Settings, { vatNumber }: { vatNumber: string | null }) =>
  isUkVatNumber(vatNumber) ? settings.VAT_PERCENT : 0;
