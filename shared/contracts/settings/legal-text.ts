import { MINIMUM_AGE } from '../constants';
import { describeBookingRules, type BookingRules } from './booking-rules';
import { LEGAL_VARIABLE, type LEGAL_VARIABLES } from './setting-fields';

/** The settings that say who runs the site. */
interface OperatorSettings {
  SITE_NAME: string;
  OPERATOR_NAME?: string | null;
  OPERATOR_COMPANY_NUMBER?: string | null;
  OPERATOR_ADDRESS?: string | null;
  OPERATOR_VAT_NUMBER?: string | null;
}

/** Who runs the site, as the footer, mail and invoices say it. Empty until a detail is set. */
export function describeOperator(settings: OperatorSettings): string {
  const { OPERATOR_NAME: name, OPERATOR_ADDRESS: address } = settings;
  const { OPERATOR_COMPANY_NUMBER: company, OPERATOR_VAT_NUMBER: vat } = settings;
  return [
    name && `${settings.SITE_NAME} is run by ${name}`,
    address,
    company && `Company number ${company}`,
    vat && `VAT number ${vat}`,
  ]
    .flatMap((part) => (part ? `${part.replace(/\.$/, '')}.` : []))
    .join(' ');
}

/** Markdown takes a backslash before any punctuation to mean the mark itself. */
const asText = (value: string) => value.replace(/[\\`*_[\]<>&#!]/g, '\\$&');

/** Fills in the variables of a legal text. */
export function fillLegalText(
  source: string,
  settings: OperatorSettings & { SUPPORT_EMAIL: string },
  rules?: BookingRules,
): string {
  const variables = new Map<string, string>(
    Object.entries({
      siteName: settings.SITE_NAME,
      supportEmail: settings.SUPPORT_EMAIL,
      minimumAge: String(MINIMUM_AGE),
      operatorName: settings.OPERATOR_NAME ?? settings.SITE_NAME,
      operatorDetails: describeOperator(settings),
      ...(rules && describeBookingRules(rules)),
    } satisfies Partial<Record<(typeof LEGAL_VARIABLES)[number], string>>),
  );
  return source.replace(LEGAL_VARIABLE, (whole, name: string) =>
    asText(variables.get(name) ?? whole),
  );
}
