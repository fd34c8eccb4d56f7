import type { CallOutput } from '../calls';
import type { Reply } from '../reply';

/** The id of the document's JSON element that holds the page's data. */
export const PAGE_DATA_ID = 'page-data';
/** The id of the element that holds a drawn page, with no white space around it. */
export const ROOT_ID = 'root';

/** What the API answers a visitor who has no session and no cookies. */
export interface PublicReply {
  httpStatus: number;
  body: Reply<unknown>;
}

/** A page, by its route's path, or a fill, by its id. */
export interface Part {
  app: string;
  id: string;
}

/** All that the browser needs to repeat a drawing exactly. Only the shell that made it looks inside. */
export interface Drawing {
  address: string;
  parts: Part[];
  /** The text of each `style` attribute, by the number that stands for it. */
  styles: string[];
  queries: {
    key: readonly unknown[];
    data?: unknown;
    refusal?: PublicReply;
  }[];
}

/** What a document brings, so that the browser need not ask for it. */
export interface PageData {
  configuration?: CallOutput<'GET /configuration'>;
  /** For a page that was not drawn: replies to its first calls, by request. */
  replies?: Record<string, PublicReply>;
  /** For a page that was, with its replies inside. */
  drawing?: Drawing;
}
