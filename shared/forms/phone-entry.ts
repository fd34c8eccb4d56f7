import { AsYouType, parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/min';
import { DEFAULT_PHONE_COUNTRY } from '../contracts';
import { toE164 } from '../contracts/fields/phone';

/** What a phone field shows, and the value that it gives the form. */
export interface PhoneEntry {
  country: CountryCode;
  text: string;
  value: string;
}

export function entryOfValue(value: string): PhoneEntry {
  const number = parsePhoneNumberFromString(value);
  return number?.country
    ? { country: number.country, text: number.formatNational(), value }
    : { country: DEFAULT_PHONE_COUNTRY, text: value, value };
}

export function entryOfTyping(typed: string, country: CountryCode): PhoneEntry {
  const formatter = new AsYouType(country);
  const formatted = formatter.input(typed);
  // Formatting would silently drop anything else, and could leave somebody else's number.
  if (!/^\s*\+?[\d\s().-]*$/.test(typed))
    return { country, text: typed, value: toE164(typed, country) ?? typed };
  return {
    country: (formatter.isInternational() && formatter.getCountry()) || country,
    text: formatted,
    // Even a wrong number takes its country's prefix, or the schema would judge it as a British one.
    value: toE164(typed, country) ?? formatter.getNumberValue() ?? typed,
  };
}
