/** `December 2026`, or `Dec 2026`. */
export const nameOfMonth = (month: string, length: 'long' | 'short' = 'long') =>
  new Date(month).toLocaleDateString('en-GB', { month: length, year: 'numeric', timeZone: 'UTC' });
