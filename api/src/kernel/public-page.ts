import type { Context } from './context';
import { askAll, defineEvent, defineQuestion } from './events';

/** A family of public pages that are made from data, such as profiles. */
export interface PublicPage {
  /** The route's pattern, as its remote declares it. */
  path: string;
  /** Null if there is no such page. */
  describe(
    context: Context,
    params: Record<string, string | undefined>,
  ): Promise<PageDescription | null>;
  /** Every such page's path, for the sitemap. */
  list(context: Context): Promise<string[]>;
}

/** What a page says of itself to search engines and link previews. */
export interface PageDescription {
  title: string;
  description?: string;
  picture?: PagePicture;
  jsonLd?: object;
  /** Its one true path, if it answers at several. */
  path?: string;
  /** It has too little on it to be indexed. */
  isThin?: boolean;
}

/** What a page's picture for link previews shows, beside its title. */
export interface PagePicture {
  /** Above the title. */
  kicker?: string;
  /** Below the title, in place of the description. */
  line?: string;
  /** In the bottom corner. */
  note?: string;
  /** A shirt: its colours, and SVG paths for its pattern (80 by 100) and markings (100 by 100). */
  kit?: { ground: string; trim: string; pattern: string; markings: string; number?: number | null };
  /** The id of a stored picture that covers the shirt. */
  photoId?: string | null;
  /** The id of a stored picture that is shown whole, on the shirt. */
  logoId?: string | null;
}

export const publicPages = defineQuestion<null, PublicPage[]>('public pages');

export const allPublicPages = async (context: Context) =>
  (await askAll(context, publicPages, null)).flat();

/** Something that visitors may see has changed. Once that commits, no process serves a page drawn before it. */
export const publicPagesChanged = defineEvent<null>('public pages changed');
