import { ROOT_ID } from '@touchline/shared/contracts/rendering/page-data';

/** React escapes every quote in text and in values, so this can only be an attribute. */
const STYLE_ATTRIBUTE = / style="([^"]*)"/g;
const ENTITIES: Record<string, string> = { amp: '&', quot: '"', '#x27': "'", lt: '<', gt: '>' };

const unescapeHtml = (text: string) =>
  text.replace(/&(amp|quot|#x27|lt|gt);/g, (_, name: string) => ENTITIES[name] ?? '');

/** A value may be a user's, so it can end neither its rule nor the style element. */
const confine = (style: string) =>
  style.replace(/[{}<]/g, (mark) => `\\${mark.charCodeAt(0).toString(16)} `);

/** The policy blocks a `style` attribute in served HTML. This numbers each, and makes it a rule. */
export function liftStyles(drawn: string) {
  const numbers = new Map<string, number>();
  const html = drawn.replace(STYLE_ATTRIBUTE, (_, style: string) => {
    const number = numbers.get(style) ?? numbers.size;
    numbers.set(style, number);
    return ` data-style="${number}"`;
  });
  const styles = [...numbers.keys()].map(unescapeHtml);
  // The id lets it win over any class, as the attribute would.
  const rules = styles.map(
    (style, index) => `#${ROOT_ID} [data-style="${index}"]{${confine(style)} }`,
  );
  return { html, styles, css: rules.join('') };
}
