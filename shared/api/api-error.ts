import type { ResponseStatus } from '../contracts';

/** The server answered, and refused. A failure with no answer to read is an ordinary Error. */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly status: ResponseStatus,
    readonly messages: string[],
    readonly httpStatus: number,
  ) {
    super(messages.join(' '));
  }
}

/** What to tell the user: the server's own messages for a refusal, otherwise the fallback. */
export function messagesOf(error: unknown, fallback: string): string[] {
  return error instanceof ApiError && error.messages.length > 0 ? error.messages : [fallback];
}
