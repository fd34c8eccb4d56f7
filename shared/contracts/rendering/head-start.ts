/** The global in which the document's boot script leaves its head start for the shell. */
export const HEAD_START = 'touchlineHeadStart';

/** Where the session is kept, in local storage. */
export const SESSION_STORAGE_KEY = 'authSession';
/** The Web Lock that is held while the refresh cookie is spent. */
export const SESSION_LOCK = 'touchline-session';
/** Chromium hands a lock to the next tab sooner than it tells that tab of a write to local storage. */
export const STORAGE_SETTLES_MS = 200;

/** What has happened before the shell runs. */
export interface HeadStart<Control = unknown> {
  /** The first calls on their way, by `replyKey`. */
  responses: Map<string, Promise<Response>>;
  /** What each edited field holds: its text, or whether it is ticked. */
  edits: Map<Control, string | boolean>;
  /** The buttons pressed and the forms submitted, in order. */
  presses: Set<Control>;
  /** Stops watching fields and holding back presses. */
  release: () => void;
}

/** A reply is given only to the same request with the same token, and so to the same person. */
export const replyKey = (request: string, token = '') => `${token} ${request}`;
