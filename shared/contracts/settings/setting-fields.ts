import * as z from 'zod';
import { isUkVatNumber, tidyVatNumber } from '../fields/vat-number';
import { formatCount, formatPence } from '../formats';

/** What a site setting can hold. Null turns an optional one off. */
export type SettingValue = string | number | boolean | null;

/** A setting that hosts can change. Its rule's messages follow its label, as in "Trial must be…". */
export interface SettingField {
  label: string;
  hint?: string;
  control: 'line' | 'optional-line' | 'number' | 'pounds' | 'switch' | 'markdown';
  rule: z.ZodType<SettingValue>;
}

const MAX_LINK_LENGTH = 500;
const MAX_TEXT_LENGTH = 50_000;

/** The names that a legal text may put in double braces. */
export const LEGAL_VARIABLES = [
  'siteName',
  'supportEmail',
  'minimumAge',
  'operatorName',
  'operatorDetails',
  'requestLife',
  'freeCancellation',
  'lateCancellationShare',
  'timeToConfirm',
  'timeToPayDirectly',
  'cardDueBefore',
  'timeToPayByCard',
  'siteFee',
  'invoicesKept',
] as const;
/** Finds each `{{ name }}` of a legal text. */
export const LEGAL_VARIABLE = /\{\{ *(\w{1,100}) *\}\}/g;

const text = (max: number) =>
  z
    .string('must be text')
    .trim()
    .min(1, { error: 'must not be empty', abort: true })
    .max(max, { error: `must have at most ${formatCount(max)} characters`, abort: true });

function between(min: number, max: number, error: string) {
  return z.int({ error, abort: true }).min(min, error).max(max, error);
}

const field =
  (control: SettingField['control'], rule: SettingField['rule']) =>
  (label: string, hint?: string): SettingField => ({ label, hint, control, rule });

const oneLine = (max: number) =>
  text(max).overwrite((typed) => typed.replace(/[\s\p{Cc}]+/gu, ' '));

/** One line of text. */
export const line = (max: number) => field('line', oneLine(max));

/** One line of text, or null for none. */
export const optionalLine = (max: number) => field('optional-line', oneLine(max).nullable());

const registration = text(30).overwrite((typed) => typed.replace(/[\s.-]/g, '').toUpperCase());

/** A number from Companies House, whose leading zeros are often left off. */
export const companyNumber = field(
  'optional-line',
  registration
    .overwrite((typed) => (/^\d{5,7}$/.test(typed) ? typed.padStart(8, '0') : typed))
    .regex(/^[A-Z\d]{2}\d{5}[A-Z\d]$/, 'must look like 01234567 or SC123456')
    .nullable(),
);

/** A UK VAT number, with or without its prefix. */
export const vatNumber = field(
  'optional-line',
  text(30).overwrite(tidyVatNumber).refine(isUkVatNumber, 'must look like GB123456789').nullable(),
);

/** A whole number within limits. */
export const whole = (min: number, max: number) =>
  field('number', between(min, max, `must be a whole number from ${min} to ${formatCount(max)}`));

/** Pence, which are typed as pounds. */
export const pence = (min: number, max: number) =>
  field('pounds', between(min, max, `must be from ${formatPence(min)} to ${formatPence(max)}`));

/** On or off. */
export const toggle = field('switch', z.boolean('must be on or off'));

/** An email address. */
export const address = field(
  'line',
  text(MAX_LINK_LENGTH).regex(z.regexes.email, 'must be an email address'),
);

/** A page of this site, or of another. */
export const link = field(
  'line',
  text(MAX_LINK_LENGTH).refine(
    (url) => /^\/(?![/\\])\S*$/.test(url) || (/^https:\/\/\S+$/i.test(url) && URL.canParse(url)),
    'must be a path such as /support, or an address that starts with https://',
  ),
);

/** A tracker's id, or null for none. */
export const trackerId = (pattern: RegExp, example: string) =>
  field('optional-line', text(100).regex(pattern, `must look like ${example}`).nullable());

/** A legal text, in Markdown. */
export const legalText = field(
  'markdown',
  text(MAX_TEXT_LENGTH).superRefine((source, context) => {
    const unknown = [...source.matchAll(LEGAL_VARIABLE)].find(
      ([, name]) => !LEGAL_VARIABLES.some((known) => known === name),
    );
    if (!unknown) return;
    const row = source.slice(0, unknown.index).split('\n').length;
    context.addIssue(
      `has ${unknown[0]} on line ${row}. The variables are: ${LEGAL_VARIABLES.join(', ')}`,
    );
  }),
);
