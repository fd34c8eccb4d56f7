import type { OptionalMailKind } from '@touchline/shared/contracts/mail/mail-kinds';
import { eq } from 'drizzle-orm';
import { LiquidError } from 'liquidjs';
import { setImmediate } from 'node:timers/promises';
import type { Context } from '../context';
import { batches } from '../database/batches';
import { defineQuestion } from '../events';
import { MASK } from './attempt-delivery';
import type { Addressed, Mailer, MailOptions } from './mailer';
import type { Outbox, OutgoingMail } from './outbox';
import { renderMail, renderSubject, type Draft } from './render-mail';
import { mailWordings } from './tables';
import type { MailTemplate } from './template';
import { originalWording, secretVariables } from './wording';

interface Recipient {
  email: string;
  kind: OptionalMailKind;
}

/** Only someone who has agreed to a kind of mail has a key that unsubscribes them from it. */
export const unsubscribeKeyOf = defineQuestion<Recipient, string | undefined>('unsubscribe key');

/** Decides whether a mail goes and in what words, and hands it to the outbox. */
export function createMailer(
  context: Pick<Context, 'db' | 'settings' | 'log'>,
  outbox: Outbox,
  unsubscribeKeyFor: (recipient: Recipient) => Promise<string | undefined>,
): Mailer {
  const { db, settings, log } = context;

  function compose(
    to: string,
    draft: Draft,
    { userId, ...options }: MailOptions = {},
  ): OutgoingMail {
    const { id: templateId, hidesRecipient, isUrgent } = draft.template;
    const names = secretVariables(draft.template);
    const secret = Object.entries(draft.variables).filter(([name]) => names.includes(name));
    const masks = Object.fromEntries(names.map((name) => [name, MASK]));
    const subject = renderSubject(settings, {
      ...draft,
      variables: { ...draft.variables, ...masks },
    });

    const from = { name: settings.SITE_NAME, address: settings.MAIL_FROM };
    const message = { ...options, ...renderMail(settings, draft), from, to };
    const secrets = [
      ...secret.map(([, value]) => String(value)),
      draft.unsubscribeKey ?? [],
      hidesRecipient ? to : [],
    ].flat();
    return {
      letter: { message, secrets, isUrgent, hidesRecipient },
      record: hidesRecipient
        ? { templateId }
        : { templateId, subject, recipient: to.toLowerCase(), userId },
    };
  }

  /** Gives nothing for someone who has not agreed to this kind of mail. */
  async function prepare(
    template: MailTemplate<object>,
    saved: Draft['wording'] | null | undefined,
    { to, variables, options }: Addressed<object>,
  ) {
    const draft: Draft = { template, variables, wording: originalWording(template) };
    const { id, kind } = template;
    if (kind !== 'service') {
      draft.unsubscribeKey = await unsubscribeKeyFor({ email: to, kind });
      if (!draft.unsubscribeKey) return undefined;
    }
    try {
      return compose(to, { ...draft, wording: saved ?? draft.wording }, options);
    } catch (error) {
      // A saved wording can outlive a variable that it uses, which must not stop a signup.
      if (!(error instanceof LiquidError && saved)) throw error;
      log.error({ template: id }, 'A saved wording failed, so the original was sent');
      return compose(to, draft, options);
    }
  }

  async function sendMany(template: MailTemplate<object>, mails: Addressed<object>[]) {
    const isItsWording = eq(mailWordings.templateId, template.id);
    for (const batch of batches(mails)) {
      const [saved] = await db.select().from(mailWordings).where(isItsWording);
      const ready: OutgoingMail[] = [];
      for (const mail of batch) {
        // Other requests are served between one rendering and the next.
        if (ready.length > 0) await setImmediate();
        const outgoing = await prepare(template, saved?.wording, mail);
        if (outgoing) ready.push(outgoing);
      }
      if (ready.length > 0) await outbox.queue(ready);
    }
  }

  return {
    send: (to, template, variables, options) => sendMany(template, [{ to, variables, options }]),
    sendMany,

    sendTest(to, template, wording) {
      const marked = { ...wording, subject: `[Test] ${wording.subject}` };
      return outbox.queue([
        compose(to, { template, variables: template.example, wording: marked }),
      ]);
    },

    retry: outbox.retry,
  };
}
