import type { ResponseStatus } from './enumerations';

/** The envelope of every API reply. */
export interface Reply<Data> {
  status: ResponseStatus;
  messages: string[];
  data: Data;
}

/** What is said of a call that failed with no message of its own. */
export const REQUEST_FAILED = 'An error occurred processing the request.';
