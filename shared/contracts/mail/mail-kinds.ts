/** The kinds of mail that go only to those who have agreed to them, with a link to unsubscribe. */
export const OPTIONAL_MAIL_KINDS = ['help', 'marketing'] as const;
/** A kind of mail that a person can turn off. */
export type OptionalMailKind = (typeof OPTIONAL_MAIL_KINDS)[number];

/** Every kind of mail. Service mail, such as a code or news of a booking, always goes. */
export const MAIL_KINDS = ['service', ...OPTIONAL_MAIL_KINDS] as const;
/** Whether a mail always goes, or obeys one of a person's preferences. */
export type MailKind = (typeof MAIL_KINDS)[number];
