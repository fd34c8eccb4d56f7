/**
 * A mail as data. Every string is a Liquid template of plain text, which sees the mail's variables
 * and `siteName`. The layout does the escaping, so no variable can become markup.
 */
export interface MailTemplate<Variables> {
  subject: string;
  heading: string;
  /** One that comes out empty is left out. */
  paragraphs: string[];
  /** Something to copy, set large. */
  code?: string;
  /** Someone's own words, set apart. Left out when empty. */
  quote?: string;
  /** The button. Its path is on this site. */
  action?: { label: string; path: string };
  /** Small print, such as what to do if the mail was not expected. */
  footnote?: string;
  /** Sample values, which give the variables their type and let the mail be previewed. */
  example: Variables;
}

/** Declares a mail. Send it with `context.mail.send(to, template, variables)`. */
export const defineMail = <Variables extends object>(template: MailTemplate<Variables>) => template;
