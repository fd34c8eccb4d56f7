import { ApiError, messagesOf } from '@touchline/shared/api';
import { ResponseStatus } from '../contracts';

export type Tone = 'none' | 'info' | 'warning' | 'danger' | 'success';

export interface AlertMessage {
  tone: Tone;
  title?: string;
  /** A list of lines, or one string with its lines joined by `|`. */
  messages?: string | string[];
}

export function linesOf(messages: AlertMessage['messages'] = []): string[] {
  return typeof messages === 'string' ? messages.split('|') : messages;
}

export function errorAlert(
  error: unknown,
  fallback: string,
  title?: string,
): AlertMessage | undefined {
  if (!error) return undefined;
  const messages = messagesOf(error, fallback);
  const isWarning = error instanceof ApiError && error.status === ResponseStatus.Warning;
  return isWarning ? { tone: 'warning', messages } : { tone: 'danger', title, messages };
}
