import { eq } from 'drizzle-orm';
import { startTestSite } from '../../testing';
import { reloadOptions } from './reload-options';
import { bookingTypes, interests, sports } from './tables';

const { db } = await startTestSite();

test('options that have not changed are not loaded again', async () => {
  const first = await reloadOptions(db);
  expect(await reloadOptions(db, first)).toBe(first);
});

test.each([
  ['sports', sports],
  ['interests', interests],
  ['topics', bookingTypes],
])('a change to the %s is seen at once', async (list, table) => {
  const before = await reloadOptions(db);
  const [{ id }] = before.options[list];
  await db.update(table).set({ name: 'Renamed' }).where(eq(table.id, id));
  const { options } = await reloadOptions(db, before);
  expect(options[list][0].name).toBe('Renamed');
});
