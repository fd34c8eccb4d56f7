import type { Wording } from '@touchline/shared/contracts/mail/wording';
import type { MailTemplate } from './template';

export interface MailOptions {
  /** Whose mail it is, when it goes to an address that is not their account's. */
  userId?: number;
  replyTo?: string;
  /** A queued mail is JSON, so a file that is not text comes in base64. */
  attachments?: { filename: string; contentType: string; content: string; encoding?: 'base64' }[];
}

/** One of several mails from a template. */
export interface Addressed<Variables> {
  to: string;
  variables: Variables;
  options?: MailOptions;
}

export interface Mailer {
  /**
   * Queues a mail. Inside a transaction, it goes only if that commits. Help and marketing mail goes
   * only to an account that has agreed to it.
   */
  send<Variables extends object>(
    to: string,
    template: MailTemplate<Variables>,
    variables: NoInfer<Variables>,
    options?: MailOptions,
  ): Promise<void>;
  /** `send` for many people. A thousand service mails cost the queries of one. */
  sendMany<Variables extends object>(
    template: MailTemplate<Variables>,
    mails: Addressed<NoInfer<Variables>>[],
  ): Promise<void>;
  /** Queues a wording with the mail's sample data, whatever the recipient's preferences. */
  sendTest(to: string, template: MailTemplate<object>, wording: Wording): Promise<void>;
  /** Queues a failed or refused mail again, to go at once. */
  retry(deliveryId: number): Promise<void>;
}

/** A mail that is ready to go. */
export interface Message extends Omit<MailOptions, 'userId'> {
  messageId?: string;
  from: { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
  headers?: Record<string, string>;
}

/** A message, with the codes and keys in it, which no record of it may repeat. */
export interface QueuedMail {
  message: Message;
  secrets: string[];
  isUrgent?: boolean;
  hidesRecipient?: boolean;
}

/** Whatever hands a message to a mail server. */
export interface Transport {
  sendMail(message: Message): Promise<unknown>;
  close?(): void;
}
