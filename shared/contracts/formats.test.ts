import { formatDate, formatDateTime, formatInvoiceTotal, formatPence, fullYear } from './formats';

test.each([
  ['2026-01-05T09:07:00Z', '05/01/2026 09:07'],
  ['2026-06-30T23:30:00Z', '01/07/2026 00:30'],
])('shows %s in London time as %s', (instant, shown) => {
  expect(formatDateTime(instant)).toBe(shown);
});

test('says that a date is invalid, and does not throw', () => {
  expect(formatDate('soon')).toBe('Invalid Date');
});

test('shows pence only when there are some, but always on an invoice', () => {
  expect([formatPence(12_000), formatPence(125_050)]).toEqual(['£120', '£1,250.50']);
  expect(formatInvoiceTotal(12_000, 'gbp')).toBe('120.00 GBP');
});

test('two-digit years turn over after 60', () => {
  expect([fullYear(60), fullYear(61)]).toEqual([2060, 1961]);
});

test('nothing has no sign, even when it comes from negating a sum', () => {
  expect([formatPence(-0), formatPence(-50)]).toEqual(['£0', '-£0.50']);
});
