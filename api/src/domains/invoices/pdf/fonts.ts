import { Font } from '@react-pdf/renderer';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** Each letter comes from the first that has it. Unifont is plain, but has every script in daily use. */
export const FONT_FAMILIES = ['DejaVu Sans', 'Unifont'];

/** Longer than this, a word is broken so that it stays in its column. */
const LONGEST_WORD = 36;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji_Modifier}|\p{Variation_Selector}/gu;
const BEYOND_THE_FONTS = /[\u{10000}-\u{10ffff}]/gu;

Font.register({
  family: 'DejaVu Sans',
  fonts: [
    { src: resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf') },
    { src: resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'), fontWeight: 'bold' },
  ],
});
Font.register({
  family: 'Unifont',
  src: resolve('@fontsource/unifont/files/unifont-latin-400-normal.woff'),
});
// Left to itself, the library hyphenates names and account numbers as if they were English.
Font.registerHyphenationCallback(
  (word) => word.match(new RegExp(`.{1,${LONGEST_WORD}}`, 'gsu')) ?? [word],
);

/** A character that no font has would be drawn as some other letter, and a tab as a box. */
export const drawable = (text: string) =>
  text
    .normalize()
    .replace(/\p{Cc}/gu, ' ')
    .replace(EMOJI, '')
    .replace(BEYOND_THE_FONTS, '\ufffd');
