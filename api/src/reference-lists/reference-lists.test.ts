import fc from 'fast-check';
import { startTestSite } from '../testing';

const site = await startTestSite();
const host = await site.host();

const listOf = async (path, request, who = host) =>
  (await who.call(`POST ${path}/list`, request)).list;

it('starts with the countries, currencies and topics that a site needs', async () => {
  const find = (path, searchString) =>
    listOf(path, { searchString, sortBy: 'Name' }, site.visitor());
  expect(await find('/countries', 'united king')).toMatchObject([{ code: 'GB', phoneCode: '+44' }]);
  expect(await find('/currencies', 'british')).toMatchObject([{ code: 'GBP', symbol: '£' }]);
  expect(await find('/bookingtypes', 'social')).toMatchObject([{ isRemote: true }]);
});

describe.each([
  ['/bookingtypes', { isRemote: true }],
  ['/countries', { code: 'ZZ' }],
  ['/currencies', { code: 'ZZZ' }],
])('%s', (path, fields) => {
  it('adds, changes, hides and deletes an entry, and refuses a duplicate', async () => {
    const before = await listOf(path);
    const { id, order } = await host.call(`POST ${path}/upsert`, { name: 'New', ...fields });
    expect(order).toBe(before.length);
    expect((await host.send(`POST ${path}/create`, { name: 'NEW', ...fields })).http).toBe(409);

    await host.call(`POST ${path}/update`, { id, name: 'Renamed', ...fields });
    await host.call(`POST ${path}/setEnabled`, { id, value: false });
    expect(await host.call(`GET ${path}/get`, { id })).toMatchObject({
      name: 'Renamed',
      enabled: false,
      ...fields,
    });
    expect(await listOf(path, { extraFilters: { enabled: true } })).toEqual(before);
    expect(await listOf(path, {}, site.visitor())).toEqual(before);

    await host.call(`POST ${path}/moveOrderToIndex`, { id, index: 1 });
    await host.call(`POST ${path}/deleteAndReorder`, { id });
    expect(await listOf(path)).toEqual(before);
    expect((await host.send(`DELETE ${path}/delete`, { id })).http).toBe(404);
  });
});

it('reorders as an array would, with no gap or repeat', async () => {
  const moves = fc.tuple(fc.nat(11), fc.oneof(fc.nat(15), fc.constantFrom('up', 'down')));
  const movesLikeAnArray = async ([from, to]) => {
    const expected = (await listOf('/bookingtypes')).map(({ id }) => id);
    const [id] = expected.splice(from, 1);
    expected.splice({ up: Math.max(from - 1, 0), down: from + 1 }[to] ?? to, 0, id);

    await (typeof to === 'number'
      ? host.call('POST /bookingtypes/moveOrderToIndex', { id, index: to })
      : host.call('POST /bookingtypes/changeorder', { id, direction: to }));
    expect(await listOf('/bookingtypes')).toMatchObject(
      expected.map((id, order) => ({ id, order })),
    );
  };
  await fc.assert(fc.asyncProperty(moves, movesLikeAnArray), {
    seed: 1,
    numRuns: 30,
    examples: [[[0, 'up']], [[11, 'down']]],
  });
});

it('keeps a topic that someone has chosen', async () => {
  await (
    await site.player()
  ).call('POST /users/updateUserBookingTypes', { bookingTypeIds: [1, 2, 3] });
  expect((await host.send('DELETE /bookingtypes/delete', { id: 2 })).messages).toEqual([
    'This category is in use, so it cannot be deleted. Disable it instead.',
  ]);
});
