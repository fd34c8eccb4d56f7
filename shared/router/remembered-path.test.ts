import fc from 'fast-check';
import { readRememberedPath, rememberPath } from './remembered-path';

const recalled = (path) => (rememberPath(path), readRememberedPath());

test('keeps a path with its query and fragment', () => {
  expect(recalled('/find-talent?place=hull&q=a%20b#top')).toBe(
    '/find-talent?place=hull&q=a%20b#top',
  );
});

test.each([
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'https://other.example',
  'javascript:alert(1)',
  '//',
  '',
])('forgets %j', (path) => expect(recalled(path)).toBeNull());

test('never leads off the site', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '\n',
    '@',
    ':',
    '%2f',
    '?',
    '#',
    'other.example',
    'https:',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const path = recalled(`/${pieces.join('')}`) ?? '/';
      expect(new URL(path, location.origin).origin).toBe(location.origin);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
