import { messagesOf } from '@touchline/shared/api';
import type { AlertMessage } from '@touchline/shared/ui';

/** Unlike other forms, login shows a warning from the server as an error too. */
export function loginAlert(
  error: Error | null,
  fallback = 'Error logging in, please try again.',
): AlertMessage | null {
  return error && { tone: 'danger', title: 'Login Error', messages: messagesOf(error, fallback) };
}
