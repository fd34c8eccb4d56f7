/** A VAT number in its standard form. People type it with spaces or dots, and often without the GB. */
export const tidyVatNumber = (typed: string) =>
  typed
    .replace(/[\s.-]/g, '')
    .toUpperCase()
    .replace(/^\d/, 'GB$&');

/** Whether this is shaped like a UK VAT number, however it was typed. */
export const isUkVatNumber = (typed: string | null | undefined) =>
  /^(GB|XI)(\d{9}|\d{12})$/.test(tidyVatNumber(typed ?? ''));
