import { clsx } from 'clsx';
import styles from './menu-icon.module.css';

const ATTRIBUTES = /(?: (?!on|style)[\w-]+="[^"<>]*")*/i.source;
const SHAPE = `<(path|circle|ellipse|line|polyline|polygon|rect)${ATTRIBUTES}></\\1>`;
/** Shapes with no link, style or handler, as every Lucide icon is. */
const PLAIN_SVG = new RegExp(`^<svg${ATTRIBUTES}>(?:${SHAPE})*</svg>$`, 'i');

/**
 * An icon arrives as SVG text from a manifest. Any but a plain one is shown as a mask, which cannot
 * run. A browser makes a document for each mask, and that is slow enough to hold up a first paint.
 */
export function MenuIcon({ svg }: { svg: string }) {
  return PLAIN_SVG.test(svg) ? (
    <span className={styles.icon} aria-hidden dangerouslySetInnerHTML={{ __html: svg }} />
  ) : (
    <span
      className={clsx(styles.icon, styles.masked)}
      style={{ maskImage: `url("data:image/svg+xml,${encodeURIComponent(svg)}")` }}
    />
  );
}
