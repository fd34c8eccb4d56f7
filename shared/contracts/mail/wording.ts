import * as z from 'zod';
import { requiredLine, singleLine } from '../fields/name';

const MAX_BODY_LENGTH = 5000;

/** The parts of a mail that a host may change. Each is a Liquid template of plain text. */
export const wording = z.object({
  subject: requiredLine('Please enter a subject'),
  heading: requiredLine('Please enter a heading'),
  body: z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, '\n').trimEnd())
    .min(1, 'Please enter a body')
    .max(MAX_BODY_LENGTH, `Please keep the body to ${MAX_BODY_LENGTH} characters`),
  /** Empty for a mail that has no button. */
  button: singleLine(),
  footnote: singleLine(),
});
/** A mail's words, before its variables are filled in. */
export type Wording = z.output<typeof wording>;

/** What the editor and its messages call each part. */
export const WORDING_LABELS: Record<keyof Wording, string> = {
  subject: 'Subject',
  heading: 'Heading',
  body: 'Body',
  button: 'Button',
  footnote: 'Small print',
};
