import type { ResponseStatus } from './enumerations';

/** The envelope of every API reply. */
export interface Reply<Data> {
  status: ResponseStatus;
  messages: string[];
  data: Data;
}
