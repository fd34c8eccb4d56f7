import fc from 'fast-check';
import { formatPence } from '../formats';
import { parseAmount, parsePounds } from './typed-numbers';

test.each([
  ['£1,250.50', 1250_50],
  [' £ 1250.5 ', 1250_50],
  ['1 250', 1250_00],
  ['500 GBP', 500_00],
  ['£1.5k', 1500_00],
  ['19.99', 19_99],
])('%s is %d pence', (typed, pence) => {
  expect(parsePounds(typed)).toBe(pence);
});

test.each(['12,50', '1.250', '1.250,50', '$50', '-5', '1e3', '£', 'lots'])(
  '%s is not guessed at',
  (typed) => {
    expect(parsePounds(typed)).toBeNull();
  },
);

test('any amount that the site shows can be typed back in', () => {
  const survives = fc.property(fc.nat(100_000_00), (pence) => {
    expect(parsePounds(formatPence(pence))).toBe(pence);
  });
  fc.assert(survives, { seed: 1 });
});

test('a following can be typed as social networks show it', () => {
  expect(['12,500', '12.5K', '1.2m'].map(parseAmount)).toEqual([12_500, 12_500, 1_200_000]);
});
