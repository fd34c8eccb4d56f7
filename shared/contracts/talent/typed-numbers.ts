// A comma counts only between thousands, so `12,50` is refused rather than read as 1,250.
const AMOUNT = /^(\d{1,3}(?:[, ]\d{3})+|\d+)(\.\d{1,2})?\s*([km])?$/i;
const MULTIPLIERS: Record<string, number> = { k: 1e3, m: 1e6 };

/** Reads `1,250.50` or `12.5k`. Gives null for anything else. */
export function parseAmount(text: string): number | null {
  const [, whole, fraction = '', suffix = ''] = AMOUNT.exec(text.normalize('NFKC').trim()) ?? [];
  if (!whole) return null;
  const amount = Number(whole.replace(/[, ]/g, '') + fraction);
  return Math.round(amount * (MULTIPLIERS[suffix.toLowerCase()] ?? 1) * 100) / 100;
}

/** Reads pounds as people type them, such as `£1,250.50`, into pence. Gives null for anything else. */
export function parsePounds(text: string): number | null {
  const pounds = parseAmount(text.replace(/^\s*(£|gbp)|(gbp|pounds?)\s*$/gi, ''));
  return pounds === null ? null : Math.round(pounds * 100);
}
