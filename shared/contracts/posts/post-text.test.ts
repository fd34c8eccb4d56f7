import fc from 'fast-check';
import { hashtagsIn, splitText, toWebAddress } from './post-text';

it.each([
  ['#MatchDay, and #matchday again', ['matchday']],
  ['(#Cymru) #Gŵyl #u21s', ['cymru', 'gŵyl', 'u21s']],
  ['#cafe\u0301', ['café']],
  ['Wearing #10 for C#', []],
  ['https://example.com/#tickets', []],
  [`#${'a'.repeat(51)}`, []],
])('finds the hashtags of %j', (text, hashtags) => {
  expect(hashtagsIn(text)).toEqual(hashtags);
});

it('leaves the end of a sentence out of a link', () => {
  const parts = splitText('Tickets (https://example.com/a?b=1). Or www.example.com!');
  expect(parts.filter(({ kind }) => kind === 'link').map(({ text }) => text)).toEqual([
    'https://example.com/a?b=1',
    'www.example.com',
  ]);
});

it('splits any text without losing a character', () => {
  const unit = fc.constantFrom('#', 'a', 'é', '1', ' ', '\n', '.', 'www.', 'https://', '🏉');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(
        splitText(text)
          .map((part) => part.text)
          .join(''),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});

it.each([
  ['example.com/news', 'https://example.com/news'],
  ['HTTP://Example.com', 'http://example.com/'],
  ['javascript:alert(1)', null],
  ['mailto:someone@example.com', null],
  ['https://bank.example@example.com', null],
  ['see example.com', null],
  ['tickets', null],
])('reads the address %j as %j', (typed, address) => {
  expect(toWebAddress(typed)).toBe(address);
});
