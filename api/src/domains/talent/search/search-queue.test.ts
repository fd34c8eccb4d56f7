import { admitSearch, MOST_SEARCHES_WAITING } from './search-queue';

test('a search past the limit is refused at once, and admitted when the others have ended', async () => {
  let fail;
  const slow = new Promise((_, reject) => (fail = reject));
  const waiting = Array.from({ length: MOST_SEARCHES_WAITING }, () => admitSearch(() => slow));

  await expect(admitSearch(async () => 'found')).rejects.toMatchObject({ httpCode: 503 });

  fail(new Error('The database has gone.'));
  await Promise.allSettled(waiting);
  expect(await admitSearch(async () => 'found')).toBe('found');
});
