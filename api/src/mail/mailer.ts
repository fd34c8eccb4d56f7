import type { MailTemplate } from './template';

export interface MailOptions {
  replyTo?: string;
  /** Text files, such as a calendar event. */
  attachments?: { filename: string; contentType: string; content: string }[];
}

export interface Mailer {
  /** Queues a mail. Inside a transaction, it goes only if that commits. */
  send<Variables extends object>(
    to: string,
    template: MailTemplate<Variables>,
    variables: NoInfer<Variables>,
    options?: MailOptions,
  ): Promise<void>;
}

/** A mail that is ready to go. */
export interface Message extends MailOptions {
  from: { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** Whatever hands a message to a mail server. */
export interface Transport {
  sendMail(message: Message): Promise<unknown>;
}
