import * as z from 'zod';
import { parseAmount, parsePounds } from './typed-numbers';

interface NumberRules {
  min: number;
  max: number;
  whole?: true;
  /** The message for a value that cannot be read or is out of range. */
  refuse: (typed: string) => string;
}

function typedNumber(parse: (text: string) => number | null, rules: NumberRules) {
  return z
    .union([z.string(), z.number()])
    .nullish()
    .transform((typed, context) => {
      const text = String(typed ?? '').trim();
      if (text === '') return null;

      const value = parse(text);
      const isInRange = value !== null && value >= rules.min && value <= rules.max;
      if (isInRange && (!rules.whole || Number.isInteger(value))) return value;
      context.addIssue({ code: 'custom', message: rules.refuse(text.slice(0, 40)) });
      return z.NEVER;
    });
}

/** A number as people type it, such as `12,500`; null when blank. */
export const typedAmount = (rules: NumberRules) => typedNumber(parseAmount, rules);

/** Pounds as people type them, such as `£1,250.50`, read into pence; null when blank. */
export const typedPounds = (rules: NumberRules) => typedNumber(parsePounds, rules);

/** Trimmed text; null when blank. */
export const typedText = (maxLength: number, name: string) =>
  z
    .string(`${name} takes one piece of text`)
    .trim()
    .max(maxLength, `${name} can have at most ${maxLength} characters`)
    .nullish()
    .transform((text) => (text?.length ? text : null));
