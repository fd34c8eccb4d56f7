import { listRequest } from '@touchline/shared/contracts/list-request';
import { eq } from 'drizzle-orm';
import { bookingTypes } from '../../domains/catalogue/tables';
import { memberships, users } from '../../domains/identity/tables';
import { newEmail, startTestSite } from '../../testing';
import { defineMail } from '../mail/template';
import { listPage } from './list-page';
import { migrate } from './migrate';

const site = await startTestSite();
const { db, context } = site;

const add = (name) => db.insert(bookingTypes).values({ name, order: 99 });
const exists = async (name) => (await db.$count(bookingTypes, eq(bookingTypes.name, name))) === 1;
const failing = (work) =>
  expect(
    db.transaction(async () => {
      await work();
      throw new Error('undone');
    }),
  ).rejects.toThrow('undone');
const note = defineMail({
  id: 'note',
  name: 'Note',
  kind: 'service',
  sentWhen: 'A test runs.',
  subject: 'Note',
  heading: 'Note',
  paragraphs: [],
  example: {},
});

describe('a transaction', () => {
  it('takes in queries made through the outer handle, even ones built before it began', async () => {
    const builtEarlier = add('built earlier');
    await failing(async () => {
      await add('outer handle');
      await builtEarlier;
      expect(await exists('outer handle')).toBe(true);
    });
    expect([await exists('outer handle'), await exists('built earlier')]).toEqual([false, false]);
  });

  it('undoes queries that were sent together, though the first of them fails', async () => {
    const names = ['sent second', 'sent third'];
    const together = () => Promise.all([db.executeSql('select 1 / 0'), ...names.map(add)]);
    await expect(db.transaction(together)).rejects.toThrow('division by zero');
    expect(await Promise.all(names.map(exists))).toEqual([false, false]);
  });

  it('survives the failure of one nested in it', async () => {
    await db.transaction(async () => {
      await add('kept');
      await failing(() => add('dropped'));
    });
    expect([await exists('kept'), await exists('dropped')]).toEqual([true, false]);
  });

  it('does not take in the queries of other work going on at the same time', async () => {
    await Promise.all([
      failing(() => add('mine')),
      add('theirs'),
      db.transaction(() => add('third')),
    ]);
    expect(await Promise.all(['mine', 'theirs', 'third'].map(exists))).toEqual([false, true, true]);
  });

  it('sends its mail only if it commits', async () => {
    const [undone, committed] = [newEmail(), newEmail()];
    await failing(() => context.mail.send(undone, note, {}));
    await db.transaction(() => context.mail.send(committed, note, {}));
    expect(await site.mailTo(undone)).toHaveLength(0);
    expect(await site.mailTo(committed)).toHaveLength(1);
  });
});

it('applies no migration twice', async () => {
  const before = await db.$count(bookingTypes);
  await Promise.all([migrate(db), migrate(db)]);
  expect(await db.$count(bookingTypes)).toBe(before);
});

it('refuses a database that ran a different migration', async () => {
  const edited = db.transaction(async () => {
    await db.executeSql("update migrations set hash = 'other' where position = 1");
    await migrate(db);
  });
  await expect(edited).rejects.toThrow('Migration 1 has changed');
});

describe('a list request', () => {
  let club;
  const list = async (request) => {
    const query = db
      .select()
      .from(users)
      .innerJoin(memberships, eq(memberships.userId, users.id))
      .$dynamic();
    const { list, totalCount } = await listPage(db, query, listRequest.parse(request), {
      where: eq(memberships.tenantId, club.tenant.id),
      sort: { Name: users.firstName },
      key: users.id,
      search: [users.firstName, users.lastName],
      filters: { userRole: memberships.userRole },
    });
    return [list.map((row) => row.users.firstName), totalCount];
  };

  beforeAll(async () => {
    club = await site.club({ firstName: 'Cleo' });
    await site.member(club, { firstName: 'Abe', lastName: '100% Fit' });
    await site.member(club, { firstName: 'Bea' });
    await site.player({ firstName: 'Outsider' });
  });

  it.each([
    [{}, ['Abe', 'Bea', 'Cleo'], 3],
    [{ sortBy: 'name', sortByDescending: true, pageSize: 2, page: 2 }, ['Abe'], 3],
    [{ page: 2147483647 }, [], 3],
    [{ searchString: ' fit  ABE ' }, ['Abe'], 1],
    [{ searchString: '%' }, ['Abe'], 1],
    [{ enumFilters: { userRole: 0 } }, ['Abe', 'Bea'], 2],
    [{ extraFilters: { userRole: 'none' } }, [], 0],
  ])('answers %j', async (request, names, total) => {
    expect(await list(request)).toEqual([names, total]);
  });

  it('refuses a sort key or a filter that is not on its list', async () => {
    await expect(list({ sortBy: 'passwordHash' })).rejects.toThrow('sortBy cannot be passwordHash');
    await expect(list({ extraFilters: { isHost: true } })).rejects.toThrow('cannot be isHost');
  });
});
