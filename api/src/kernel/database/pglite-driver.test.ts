import { sql } from 'drizzle-orm';
import { openInMemory } from '../../testing/test-database';
import { isUniqueViolation } from './results';

const db = await openInMemory();
afterAll(() => db.close());
// A change of schema drops the prepared statements.
afterEach(() => db.exclusively(async () => undefined));

const valueOf = async (text, values) => (await db.executeSql(text, values)).rows[0].value;
const prepared = (pattern) =>
  valueOf(
    `select count(*)::int as value from pg_prepared_statements where statement like '${pattern}'`,
  );

it('prepares a statement once, and runs it with each set of values', async () => {
  const twice = (number) => valueOf('select $1::int * 2 as value', [number]);
  expect([await twice(1), await twice(21)]).toEqual([2, 42]);
  expect(await prepared('select $1::int * 2%')).toBe(1);
});

it('holds at most 1,000 statements, and still runs others', async () => {
  const add = (number) => valueOf(`select $1::int + ${number} as value`, [1]);
  for (let number = 0; number < 1100; number += 1) await add(number);
  expect(await prepared('%')).toBe(1000);
  expect(await add(2000)).toBe(2001);
});

it('runs a statement again after the schema has changed its result', async () => {
  const read = () => valueOf('select value from changing where $1', [true]);
  await db.executeSql('create temporary table changing as select 7 as value');
  expect(await read()).toBe(7);

  await db.exclusively(() => db.executeSql('alter table changing alter value type text'));
  expect(await read()).toBe('7');
});

it('changes the schema from inside a transaction without waiting for it', async () => {
  const create = () => db.executeSql('create temporary table inside as select 7 as value');
  await db.transaction(() => db.exclusively(create));
  expect(await valueOf('select value from inside')).toBe(7);
});

it('names a broken constraint, and serves the next query', async () => {
  await db.executeSql('create temporary table once (id int constraint only_once unique)');
  const insert = () => db.execute(sql`insert into once values (${1})`);
  await insert();

  expect(isUniqueViolation(await insert().catch((error) => error), 'only_once')).toBe(true);
  for (let time = 0; time < 2; time += 1)
    await expect(db.executeSql('selec $1', [1])).rejects.toThrow('syntax error');
  expect(await valueOf('select count(*)::int as value from once')).toBe(1);
});

it('keeps other queries out of a transaction that is rolled back', async () => {
  await db.executeSql('create temporary table kept (id int)');
  const undone = db.transaction(async () => {
    await db.executeSql('insert into kept values (0)');
    throw new Error('undone');
  });
  const others = Array.from({ length: 20 }, () =>
    db.executeSql('insert into kept values ($1)', [1]),
  );

  await Promise.all([expect(undone).rejects.toThrow('undone'), ...others]);
  expect(await valueOf('select array_agg(id) as value from kept')).toEqual(Array(20).fill(1));
});

it('carries a value of several megabytes both ways', async () => {
  const text = '£⚽'.repeat(1_000_000);
  expect((await valueOf('select $1::text as value', [text])) === text).toBe(true);
});
