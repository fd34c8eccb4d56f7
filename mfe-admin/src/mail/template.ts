import type { CallOutput } from '@touchline/shared/contracts';
import type { MailKind } from '@touchline/shared/contracts/mail/mail-kinds';

export type Template = CallOutput<'GET /emailTemplates/get'>;

export const KIND_NAMES: Record<MailKind, string> = {
  service: 'Always sent',
  help: 'Help, by consent',
  marketing: 'Marketing, by consent',
};
