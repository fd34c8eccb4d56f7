import type { PageToDraw } from '@touchline/shared/contracts/rendering/server-entry';

export interface Bundle {
  /** Names its content, so that a process need be sent it only once. */
  hash: string;
  read: () => Promise<string>;
}

/** A page, and all that the renderer may ask for while it draws it. */
export interface Job {
  page: Pick<PageToDraw, 'address' | 'configuration' | 'map'>;
  /** By app. There must be one for the shell. */
  bundles: Record<string, Bundle>;
  /** Rejects for a call that is left to the browser. */
  get: PageToDraw['get'];
}

/** Why a page was not drawn. `unavailable` alone is no fault of the page's code. */
export class DrawingError extends Error {
  override name = 'DrawingError';

  constructor(
    readonly kind: 'threw' | 'hung' | 'crashed' | 'unavailable',
    message: string,
  ) {
    super(message);
  }
}
