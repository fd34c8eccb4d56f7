import { describeDays } from './request-days';

test.each([
  ['2027-03-13', '2027-03-13', [], 'Sat 13 March 2027'],
  ['2027-03-01', '2027-03-31', [5], 'A Saturday in March 2027'],
  ['2028-02-01', '2028-02-28', [], 'Any day from 1 February to 28 February 2028'],
  [
    '2026-12-20',
    '2027-01-09',
    [6, 5],
    'A Saturday or Sunday from 20 December 2026 to 9 January 2027',
  ],
  ['2027-04-01', '2027-04-30', [0, 1, 2, 3, 4, 5, 6], 'Any day in April 2027'],
])('%s to %s on %j reads "%s"', (firstDay, lastDay, weekdays, words) => {
  expect(describeDays({ firstDay, lastDay, weekdays })).toBe(words);
});
