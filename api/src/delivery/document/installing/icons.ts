import sharp from 'sharp';

export const INK = '#0c1a17';

const MARK =
  '<g fill="none" stroke="#d4f53c" stroke-width="2.5"><path d="M6 7h20M16 7v20"/><circle cx="16" cy="18" r="5.5"/></g>';

const svg = (viewBox: string, content: string, size = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"${size}>${content}</svg>`;

const ROUNDED = [
  '0 0 32 32',
  `<rect width="32" height="32" rx="7" fill="${INK}"/>${MARK}`,
] as const;
/** A phone cuts its own shape from this, and keeps at least the middle four fifths. */
const TO_THE_EDGE = [
  '-6 -5 44 44',
  `<rect x="-6" y="-5" width="44" height="44" fill="${INK}"/>${MARK}`,
] as const;
/** Android's status bar shows only a silhouette. */
const BARE = ['2 3 28 28', MARK] as const;

/** The icons of the tab and of the installed site. Safari looks for its own by name. */
export const ICONS = {
  small: { path: '/icon-192.png', size: 192, art: ROUNDED },
  large: { path: '/icon-512.png', size: 512, art: ROUNDED },
  maskable: { path: '/icon-maskable.png', size: 512, art: TO_THE_EDGE },
  apple: { path: '/apple-touch-icon.png', size: 180, art: TO_THE_EDGE },
  badge: { path: '/icon-badge.png', size: 96, art: BARE },
};

export type Icon = (typeof ICONS)[keyof typeof ICONS];

export const drawIcon = ({ size, art: [viewBox, content] }: Icon) =>
  sharp(Buffer.from(svg(viewBox, content, ` width="${size}" height="${size}"`)))
    .png()
    .toBuffer();
