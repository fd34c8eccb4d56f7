/** A run of a post's text. */
export interface TextPart {
  kind: 'text' | 'link' | 'hashtag';
  text: string;
}

// Punctuation that ends a sentence is not part of the address before it.
const LINK = String.raw`\b(?:https?://|www\.)[^\s<>"]*[^\s<>"'’”.,;:!?)\]]`;
// A tag needs a letter, so that a squad number such as #10 stays text.
const HASHTAG = String.raw`(?<![\p{L}\p{N}_])#(?=[\p{N}_]{0,49}\p{L})[\p{L}\p{M}\p{N}_]{1,50}(?![\p{L}\p{M}\p{N}_])`;
const MARKUP = new RegExp(`(${LINK}|${HASHTAG})`, 'iu');

/** Splits text into plain runs, web addresses and hashtags, losing no character. */
export function splitText(text: string): TextPart[] {
  return text.split(MARKUP).flatMap((part, index): TextPart[] => {
    if (index % 2 === 0) return part ? [{ kind: 'text', text: part }] : [];
    return [{ kind: part.startsWith('#') ? 'hashtag' : 'link', text: part }];
  });
}

/** The form in which a tag is stored and looked up: `#MatchDay` is `matchday`. */
export function normaliseHashtag(tag: string): string {
  return tag.trim().replace(/^#/, '').normalize('NFC').toLowerCase();
}

/** The distinct tags of a text, in order. */
export function hashtagsIn(text: string): string[] {
  const tags = splitText(text).filter(({ kind }) => kind === 'hashtag');
  return [...new Set(tags.map((tag) => normaliseHashtag(tag.text)))];
}

/** The web address that someone means, with or without `https://`; null if it is not one. */
export function toWebAddress(typed: string): string | null {
  try {
    const url = new URL(/^https?:\/\//i.test(typed) ? typed : `https://${typed}`);
    const isPlain = /\.\w/.test(url.hostname) && !url.username && !url.password;
    return isPlain && !/\s/.test(typed) ? url.href : null;
  } catch {
    return null;
  }
}
