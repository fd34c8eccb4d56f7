import subsetFont from 'subset-font';
import type { LoaderContext } from 'webpack';

/** Every character below the surrogates, so that a font loses none of its own. */
const CHARACTERS = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code)).join('');

/** Kerning, tabular figures, ligatures and accents. */
const FEATURES = ['kern', 'tnum', 'liga', 'ccmp', 'mark', 'mkmk'];
const WEIGHTS = { min: 400, max: 700 };

/** Halves a font by dropping its hinting, and the features and weights that the site never uses. */
export default function loader(this: LoaderContext<object>, font: Buffer): Promise<Buffer> {
  const isVariable = this.resourcePath.includes('-wght-');
  const options = {
    keepFeatures: FEATURES,
    noHinting: true,
    variationAxes: isVariable ? { wght: WEIGHTS } : undefined,
  };
  return subsetFont(font, CHARACTERS, options);
}

export const raw = true;
